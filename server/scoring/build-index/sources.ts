import { and, desc, eq, inArray, isNotNull, not, or, type SQL } from 'drizzle-orm';
import type { Unread } from '#domain/building/unread-repo.ts';
import type { Scope } from '#domain/scoring/index-work.ts';
import { countsFrom } from '#server/building/projects/repo-releases.ts';
import {
  isClosed,
  isSubmitted,
  pastTeammates,
  projectRepos,
  projects,
  projectTeammates,
} from '#server/building/projects/tables.ts';
import { hasOnTeam } from '#server/building/projects/team.ts';
import { keepRepo, markUnread } from '#server/building/repos/keep-repo.ts';
import { repos as keptRepos } from '#server/building/repos/tables.ts';
import { currentLogin } from '#server/identity/connections/current-login.ts';
import { findGithubLink } from '#server/identity/connections/github-link.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import {
  latestRepositories,
  type Repository,
  reachRepository,
} from '#server/platform/github/repositories.ts';
import type { Subject } from './tables.ts';

const OWN_REPOS = 10;
const VERIFIED_REPOS = 30;

/** Where a subject's work is looked for. */
export interface Sources extends Omit<Scope, 'until'> {
  /** Those that are read whole. A builder's work in any other is found by a search. */
  repos: Repository[];
  /** The verified ones that cannot be read, by their last known names. */
  unread: Map<string, Unread>;
  /** The project that verified a repository, by the repository's full name. */
  projectOf: Map<string, number>;
}

/** One for each verified repository of a project, or one alone if it has none. */
export interface Link {
  id: number;
  ownerId: string;
  isOwn: boolean;
  repo: { id: number; fullName: string } | null;
}

function projectsOf(db: Db, { userId, projectId }: Subject): SQL | undefined {
  if (!userId) return eq(projects.id, projectId ?? 0);
  return and(hasOnTeam(db, userId), isSubmitted, not(isClosed));
}

async function teamIdsOf(db: Db, teams: { id: number; ownerId: string }[]): Promise<number[]> {
  if (teams.length === 0) return [];
  const ids = teams.map(({ id }) => id);
  const mates = [projectTeammates, pastTeammates].map((team) =>
    inArray(
      githubAccounts.userId,
      db.select({ id: team.userId }).from(team).where(inArray(team.projectId, ids)),
    ),
  );
  const owners = teams.map(({ ownerId }) => ownerId);
  const accounts = await db
    .select({ id: githubAccounts.githubId })
    .from(githubAccounts)
    .where(or(inArray(githubAccounts.userId, owners), ...mates));
  return accounts.map(({ id }) => id);
}

/** The subject's projects, those that it owns first. */
export async function findLinks(db: Db, subject: Subject): Promise<Link[]> {
  const { userId } = subject;
  const repo = { id: keptRepos.id, fullName: keptRepos.fullName };
  const links = await db
    .select({ id: projects.id, ownerId: projects.ownerId, repo })
    .from(projects)
    .leftJoin(
      projectRepos,
      and(eq(projectRepos.projectId, projects.id), isNotNull(projectRepos.verifiedAt)),
    )
    .leftJoin(keptRepos, eq(keptRepos.id, projectRepos.repoId))
    .where(projectsOf(db, subject))
    .orderBy(
      desc(eq(projects.ownerId, userId ?? projects.ownerId)),
      projects.id,
      projectRepos.repoId,
    );
  return links.map((link) => ({ ...link, isOwn: !userId || link.ownerId === userId }));
}

/** Being a teammate brings a builder their own work. Outside contributors count for the owner. */
export async function findSources(
  db: Db,
  github: Reader,
  { userId }: Subject,
  links: Link[],
): Promise<Sources> {
  const account = userId ? await findGithubLink(db, userId) : undefined;
  const login = account && (await currentLogin(db, github, account));
  const repos = login ? await latestRepositories(github, login, OWN_REPOS) : [];
  const guestIn: string[] = [];
  const unread = new Map<string, Unread>();
  const projectOf = new Map<string, number>();
  const releasedAt = new Map<string, number>();
  const verified = links.flatMap(({ repo, ...link }) => (repo ? { ...link, held: repo } : []));
  for (const { id: projectId, isOwn, held } of verified.slice(0, VERIFIED_REPOS)) {
    const listed = repos.find(({ id }) => id === held.id);
    const repo = listed ?? (await reachRepository(github, held.id));
    if (typeof repo === 'string') {
      unread.set(held.fullName, repo);
      await markUnread(db, held.id, repo);
      continue;
    }
    projectOf.set(repo.full_name, projectId);
    if (!listed) repos.push(repo);
    if (!listed && !isOwn) guestIn.push(repo.full_name);
    if (userId) continue;
    await keepRepo(db, repo);
    releasedAt.set(repo.full_name, await countsFrom(db, repo.id, projectId));
  }

  // No account has id 0, so a builder without one has no work.
  const builderId = userId ? (account?.githubId ?? 0) : undefined;
  const owned = links.filter(({ isOwn }) => isOwn);
  const teamIds = [...(await teamIdsOf(db, owned)), builderId ?? 0];
  return { repos, unread, builderId, builderLogin: login, teamIds, guestIn, releasedAt, projectOf };
}
