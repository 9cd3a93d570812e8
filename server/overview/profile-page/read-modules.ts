import { and, eq, isNotNull } from 'drizzle-orm';
import type { ProfileModules } from '#domain/api/types.ts';
import type { ModuleName, Section } from '#domain/people/profile.ts';
import { readHeldNfts } from '#server/building/attestations/read-offer.ts';
import { projectRepos, projects } from '#server/building/projects/tables.ts';
import { repos } from '#server/building/repos/tables.ts';
import { findGithubLink } from '#server/identity/connections/github-link.ts';
import { readAchievements } from '#server/people/profiles/achievements.ts';
import { findUser, type UserRow } from '#server/people/profiles/find-user.ts';
import { readEntries } from '#server/people/resumes/entries.ts';
import { readResume, sectionsHiddenFrom } from '#server/people/resumes/resume.ts';
import { readSimilarUsers } from '#server/people/resumes/skills.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import { readFootprints } from './footprints.ts';
import { readOverview } from './overview.ts';

type Readers = {
  [Name in ModuleName]: (
    services: Services,
    user: UserRow,
    withheld: Section[],
  ) => Promise<NonNullable<ProfileModules[Name]>>;
};

const READERS: Readers = {
  async about_me({ db }, { id: userId }) {
    const { about, availability } = await readResume(db, userId);
    const positions = await readEntries(db, { userId, list: 'positions' });
    const educations = await readEntries(db, { userId, list: 'educations' });
    return { about, availability, positions, educations };
  },
  achievements: async ({ db }, { id }) =>
    (await readAchievements(db, [id], { withHidden: true })).get(id) ?? [],
  async skills({ db }, { id: userId }) {
    const labels = await readEntries(db, { userId, list: 'labels' });
    const verified = await db
      .selectDistinct({ language: repos.language })
      .from(projects)
      .innerJoin(projectRepos, eq(projectRepos.projectId, projects.id))
      .innerJoin(repos, eq(repos.id, projectRepos.repoId))
      .where(and(eq(projects.ownerId, userId), isNotNull(projectRepos.verifiedAt)))
      .orderBy(repos.language);
    return {
      labels: labels.flatMap(({ name }) => name ?? []),
      languages: verified.flatMap(({ language }) => language ?? []),
    };
  },
  footprints: ({ db }, user, withheld) => readFootprints(db, user, withheld),
  overview: ({ db }, user) => readOverview(db, user),
  similar_users: ({ db }, { id }) => readSimilarUsers(db, id),
  nft_gallery: ({ db }, user) => readHeldNfts(db, user),
  async connected_links({ db, github }, { id: userId }) {
    const linked = await findGithubLink(db, userId);
    const links = await readEntries(db, { userId, list: 'links' });
    return {
      github: linked ? { login: linked.login, url: `${github.webUrl}/${linked.login}` } : null,
      links,
    };
  },
};

export async function readModules(
  services: Services,
  idOrUsername: string,
  names: readonly ModuleName[],
  viewer: Viewer | undefined,
): Promise<ProfileModules> {
  const { db } = services;
  const user = await findUser(db, idOrUsername);
  const withheld = await sectionsHiddenFrom(db, user, viewer);
  const modules: ProfileModules = {};
  for (const name of new Set(names)) {
    if (!withheld.includes(name))
      Object.assign(modules, { [name]: await READERS[name](services, user, withheld) });
  }
  return modules;
}
