import { and, desc, eq, inArray, isNotNull, or, type SQL } from 'drizzle-orm';
import type { Scope } from '#domain/scoring/index-work.ts';
import { countsFrom } from '#server/building/projects/repo-releases.ts';
import {
  isSubmitted,
  pastTeammates,
  projectRepos,
  projects,
  projectTeammates,
} from '#server/building/projects/tables.ts';
import { hasOnTeam } from '#server/building/projects/team.ts';
import { keepRepo } from '#server/building/repos/keep-repo.ts';
import { currentLogin } from '#server/identity/connections/current-login.ts';
import { findGithubLink } from '#server/identity/connections/github-link.ts';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import {
  latestRepositories,
  type Repository,
  readRepository,
} from '#server/platform/github/repositories.ts';
import type { Subject } from './tables.ts';

const OWN_REPOS = 10;
const VERIFIED_REPOS = 30;

/** Where a subject's work is looked for. */
export interface Sources extends Omit<Scope, 'until'> {
  repos: Repository[];
  /** Whose contracts' callers count. */
  projectIds: number[];
  /** The project that verified a repository, by the repository's full name. */
  projectOf: Map<string, number>;
}

function projectsOf(db: Db, { userId, projectId }: Subject): SQL | undefined {
  if (!userId) return eq(projects.id, projectId ?? 0);
  return and(hasOnTeam(db, userId), isSubmitted, eq(projects.banned, false));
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

/** Anyone may be listed as a teammate. So that brings a builder their own work, and no more. */
export async function findSources(db: Db, github: Reader, subject: Subject): Promise<Sources> {
  const { userId } = subject;
  const links = await db
    .select({ id: projects.id, ownerId: projects.ownerId, repoId: projectRepos.repoId })
    .from(projects)
    .leftJoin(
      projectRepos,
      and(eq(projectRepos.projectId, projects.id), isNotNull(projectRepos.verifiedAt)),
    )
    .where(projectsOf(db, subject))
    .orderBy(
      desc(eq(projects.ownerId, userId ?? projects.ownerId)),
      projects.id,
      projectRepos.repoId,
    );
  const owned = links.filter(({ ownerId }) => !userId || ownerId === userId);

  const account = userId ? await findGithubLink(db, userId) : undefined;
  const login = account && (await currentLogin(db, github, account));
  const repos = login ? await latestRepositories(github, login, OWN_REPOS) : [];
  const guestIn: string[] = [];
  const projectOf = new Map<string, number>();
  const releasedAt = new Map<string, number>();
  for (const link of links.filter(({ repoId }) => repoId).slice(0, VERIFIED_REPOS)) {
    const listed = repos.find(({ id }) => id === link.repoId);
    const repo = listed ?? (await readRepository(github, link.repoId ?? 0));
    if (!repo) continue;
    projectOf.set(repo.full_name, link.id);
    if (!listed) repos.push(repo);
    if (!listed && !owned.includes(link)) guestIn.push(repo.full_name);
    if (userId) continue;
    await keepRepo(db, repo);
    releasedAt.set(repo.full_name, await countsFrom(db, repo.id, link.id));
  }

  // No account has id 0, so a builder without one has no work.
  const builderId = userId ? (account?.githubId ?? 0) : undefined;
  const teamIds = [...(await teamIdsOf(db, owned)), builderId ?? 0];
  const projectIds = [...new Set(owned.map(({ id }) => id))];
  return { repos, builderId, teamIds, guestIn, releasedAt, projectIds, projectOf };
}
