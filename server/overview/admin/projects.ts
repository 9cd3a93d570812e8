import { eq } from 'drizzle-orm';
import {
  deletedName,
  lockProject,
  noSuchProject,
  reviseProject,
} from '#server/building/projects/project-row.ts';
import { releaseRepo } from '#server/building/projects/repo-releases.ts';
import { repos } from '#server/building/repos/tables.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { orderPoolSync } from '#server/points/staking/pool-sync.ts';
import { readAfresh } from '#server/scoring/build-index/read-afresh.ts';

export async function setProjectBan(
  tx: Db,
  id: number,
  banned: boolean,
  wallNow: number,
): Promise<Deed> {
  const project = await lockProject(tx, id);
  if (!project) throw noSuchProject();
  if (project.banned === banned) return null;
  if (project.projectName === deletedName(id)) {
    throw new ApiError(400, 'project_stays_closed');
  }
  await reviseProject(tx, id, { banned });
  if (project.submittedAt !== null) await orderPoolSync(tx, wallNow);
  const action = banned ? 'project.ban' : 'project.restore';
  return { action, target: project.projectName, subjectId: project.ownerId };
}

/** It names the holder, so a repeat cannot take the repository from the project that came next. */
export async function unverifyRepo(
  tx: Db,
  projectId: number,
  repoId: number,
  now: number,
): Promise<Deed> {
  const project = await lockProject(tx, projectId);
  if (!project) throw noSuchProject();
  if (!(await releaseRepo(tx, projectId, repoId, now))) return null;
  await readAfresh(tx, projectId, now);
  await reviseProject(tx, projectId);
  const { fullName } = onlyRow(await tx.select().from(repos).where(eq(repos.id, repoId)));
  const target = `${fullName} (${project.projectName})`;
  return { action: 'repo.release', target, subjectId: project.ownerId };
}
