import { and, eq } from 'drizzle-orm';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { reviseProject } from '../projects/project-row.ts';
import { releaseRepo } from '../projects/repo-releases.ts';
import { type ProjectRow, projectRepos, repoReleases } from '../projects/tables.ts';

// Both take a locked project. Call `orderPoolSync` afterwards.

/**
 * It has no rank now, so the next project to prove a repository gets all the work in it. Contracts
 * stay, or their callers would complete the growth mission again.
 */
export async function withdraw(tx: Db, { id }: ProjectRow, now: number): Promise<void> {
  const links = await tx.select().from(projectRepos).where(eq(projectRepos.projectId, id));
  for (const { repoId } of links) await releaseRepo(tx, id, repoId, now);
  await reviseProject(tx, id, { withdrawnAt: new Date(now) });
}

/** It gets back the repositories that withdrawing freed, unless another project took them since. */
export async function reinstate(
  tx: Db,
  { id, withdrawnAt }: ProjectRow,
  now: number,
): Promise<void> {
  const own = eq(projectRepos.projectId, id);
  for (const { repoId } of await tx
    .select()
    .from(projectRepos)
    .where(own)
    .orderBy(projectRepos.repoId)) {
    await lockUntilCommit(tx, `repo:${repoId}`);
    const untaken = await tx
      .delete(repoReleases)
      .where(
        and(
          eq(repoReleases.projectId, id),
          eq(repoReleases.repoId, repoId),
          eq(repoReleases.releasedAt, Number(withdrawnAt)),
          repoReleases.isByOrganiser,
        ),
      )
      .returning();
    if (untaken.length === 0) continue;
    await tx
      .update(projectRepos)
      .set({ verifiedAt: new Date(now) })
      .where(and(own, eq(projectRepos.repoId, repoId)));
  }
  await reviseProject(tx, id, { withdrawnAt: null });
}
