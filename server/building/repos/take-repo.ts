import { and, eq, isNotNull } from 'drizzle-orm';
import type { RepoCheck } from '#domain/api/types.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { lockProject, reviseProject } from '../projects/project-row.ts';
import { spendOrganiserRelease } from '../projects/repo-releases.ts';
import { projectRepos, projects } from '../projects/tables.ts';
import type { BuildingServices } from '../services.ts';
import { spendChallenge } from './file-challenge.ts';

/** The project that has verified the repository. */
export async function holderOf(db: Db, repoId: number): Promise<RepoCheck['occupied_by']> {
  const [holder] = await db
    .select({ project_id: projects.id, project_name: projects.projectName, title: projects.title })
    .from(projectRepos)
    .innerJoin(projects, eq(projects.id, projectRepos.projectId))
    .where(and(eq(projectRepos.repoId, repoId), isNotNull(projectRepos.verifiedAt)));
  return holder ?? null;
}

/** Call it once control is proved. It does nothing if another project got there first. */
export function takeRepo(
  {
    db,
    clock,
    onReleasedRepoTaken,
  }: Pick<BuildingServices, 'db' | 'clock' | 'onReleasedRepoTaken'>,
  projectId: number,
  repoId: number,
): Promise<void> {
  return db.transaction(async (tx) => {
    const project = await lockProject(tx, projectId);
    await lockUntilCommit(tx, `repo:${repoId}`);
    if (!project || project.withdrawnAt || (await holderOf(tx, repoId))) return;
    const taken = await tx
      .update(projectRepos)
      .set({ verifiedAt: new Date(clock.now()) })
      .where(and(eq(projectRepos.projectId, projectId), eq(projectRepos.repoId, repoId)))
      .returning();
    if (taken.length === 0) return;
    if (await spendOrganiserRelease(tx, repoId))
      await onReleasedRepoTaken(tx, projectId, clock.now());
    await spendChallenge(tx, project.ownerId, repoId);
    await reviseProject(tx, projectId);
  });
}
