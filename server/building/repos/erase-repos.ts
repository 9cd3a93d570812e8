import { and, eq, inArray, notExists, or } from 'drizzle-orm';
import { githubAccounts } from '#server/identity/connections/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { projectRepos, projects } from '../projects/tables.ts';
import { repoChallenges, repos } from './tables.ts';

/** Those that the user linked to a project, began to prove, or owns on GitHub. */
export async function reposOf(tx: Db, userId: string): Promise<number[]> {
  const linked = tx
    .select({ id: projectRepos.repoId })
    .from(projectRepos)
    .innerJoin(projects, eq(projects.id, projectRepos.projectId))
    .where(eq(projects.ownerId, userId));
  const challenged = tx
    .select({ id: repoChallenges.repoId })
    .from(repoChallenges)
    .where(eq(repoChallenges.userId, userId));
  const owner = tx
    .select({ id: githubAccounts.githubId })
    .from(githubAccounts)
    .where(eq(githubAccounts.userId, userId));
  const rows = await tx
    .select({ id: repos.id })
    .from(repos)
    .where(
      or(
        inArray(repos.id, linked),
        inArray(repos.id, challenged),
        inArray(repos.ownerGithubId, owner),
      ),
    );
  return rows.map(({ id }) => id);
}

export async function eraseUnusedRepos(tx: Db, ids: number[]): Promise<void> {
  // One that is locked is being linked or read by someone else, so it is still in use.
  const free = await tx
    .select({ id: repos.id })
    .from(repos)
    .where(inArray(repos.id, ids))
    .for('update', { skipLocked: true });
  const unused = [projectRepos, repoChallenges].map((table) =>
    notExists(tx.select().from(table).where(eq(table.repoId, repos.id))),
  );
  const freeIds = free.map(({ id }) => id);
  await tx.delete(repos).where(and(inArray(repos.id, freeIds), ...unused));
}
