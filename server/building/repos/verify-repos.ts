import { eq } from 'drizzle-orm';
import type { RepoCheck } from '#domain/api/types.ts';
import { findGithubLink } from '#server/identity/connections/github-link.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import { reachRepository } from '#server/platform/github/repositories.ts';
import { projectRepos } from '../projects/tables.ts';
import type { BuildingServices } from '../services.ts';
import { isChallengeMet, issueChallenge } from './file-challenge.ts';
import { keepRepo, markUnread } from './keep-repo.ts';
import { repos } from './tables.ts';
import { holderOf, takeRepo } from './take-repo.ts';

interface Project {
  id: number;
  ownerId: string;
}

interface Linked {
  id: number;
  fullName: string;
  verifiedAt: Date | null;
}

function linkedRepos(db: Db, projectId: number): Promise<Linked[]> {
  return db
    .select({ id: repos.id, fullName: repos.fullName, verifiedAt: projectRepos.verifiedAt })
    .from(projectRepos)
    .innerJoin(repos, eq(repos.id, projectRepos.repoId))
    .where(eq(projectRepos.projectId, projectId))
    .orderBy(repos.id);
}

async function verifyRepo(
  services: BuildingServices,
  project: Project,
  linked: Linked,
): Promise<RepoCheck> {
  const { db, github } = services;
  const repo = await reachRepository(github, linked.id);
  const full_name = typeof repo === 'string' ? linked.fullName : repo.full_name;
  const check = { repo_id: linked.id, full_name, occupied_by: null, challenge: null };
  if (typeof repo === 'string') {
    await markUnread(db, linked.id, repo);
    return { ...check, validation_status: 'UNABLE_VERIFY' };
  }
  await keepRepo(db, repo);

  if (!(await holderOf(db, repo.id))) {
    const isOwn = (await findGithubLink(db, project.ownerId))?.githubId === repo.owner.id;
    if (isOwn || (await isChallengeMet(db, github, project.ownerId, repo))) {
      await takeRepo(services, project.id, repo.id);
    }
  }
  const holder = await holderOf(db, repo.id);
  if (holder?.project_id === project.id) return { ...check, validation_status: 'VERIFIED' };
  if (holder) return { ...check, validation_status: 'OCCUPIED', occupied_by: holder };
  const challenge = await issueChallenge(db, project.ownerId, repo);
  return { ...check, validation_status: 'NOT_VERIFIED', challenge };
}

/**
 * Checks each of the project's repositories, and takes those that its owner controls. It asks
 * GitHub, so call it outside any transaction. An outage is no outcome: it throws a 503.
 */
export async function verifyRepos(
  services: BuildingServices,
  project: Project,
): Promise<RepoCheck[]> {
  const checks: RepoCheck[] = [];
  for (const linked of await linkedRepos(services.db, project.id)) {
    checks.push(await verifyRepo(services, project, linked));
  }
  return checks;
}

/** `asOwner` reads with the token of the project's owner. Resolves to whether they administer all. */
export async function takeAdministeredRepos(
  services: BuildingServices,
  projectId: number,
  asOwner: Reader,
): Promise<boolean> {
  let isAdminOfAll = true;
  for (const { id, verifiedAt } of await linkedRepos(services.db, projectId)) {
    if (verifiedAt) continue;
    const repo = await reachRepository(asOwner, id);
    // An organisation may bar OAuth apps. The file challenge is left for its repositories.
    if (typeof repo !== 'string' && repo.permissions?.admin)
      await takeRepo(services, projectId, id);
    else isAdminOfAll = false;
  }
  return isAdminOfAll;
}
