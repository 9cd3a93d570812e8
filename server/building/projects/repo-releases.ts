import { and, eq, isNotNull, max, ne } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { projectRepos, repoReleases } from './tables.ts';

type Link = typeof projectRepos.$inferSelect;

async function recordRelease(
  tx: Db,
  { projectId, repoId }: Link,
  how: { releasedAt: number; isByOrganiser: boolean },
): Promise<void> {
  await tx
    .insert(repoReleases)
    .values({ projectId, repoId, ...how })
    .onConflictDoUpdate({ target: [repoReleases.repoId, repoReleases.projectId], set: how });
}

/** For links that a submitted project's owner removed. It keeps what the verified ones earned. */
export async function recordOwnReleases(tx: Db, removed: Link[], now: number): Promise<void> {
  for (const link of removed.filter(({ verifiedAt }) => verifiedAt)) {
    await recordRelease(tx, link, { releasedAt: now, isByOrganiser: false });
  }
}

/** Work in the repository from before this time was another project's. */
export async function countsFrom(db: Db, repoId: number, projectId: number): Promise<number> {
  const [last] = await db
    .select({ at: max(repoReleases.releasedAt) })
    .from(repoReleases)
    .where(
      and(
        eq(repoReleases.repoId, repoId),
        ne(repoReleases.projectId, projectId),
        eq(repoReleases.isByOrganiser, false),
      ),
    );
  return last?.at ?? 0;
}

/** Resolves to true, once, if an organiser freed the repository from its last holder. */
export async function spendOrganiserRelease(tx: Db, repoId: number): Promise<boolean> {
  const spent = await tx
    .delete(repoReleases)
    .where(and(eq(repoReleases.repoId, repoId), eq(repoReleases.isByOrganiser, true)))
    .returning();
  return spent.length > 0;
}

/** An organiser takes the repository from the project. Says whether the project held it. */
export async function releaseRepo(
  tx: Db,
  projectId: number,
  repoId: number,
  now: number,
): Promise<boolean> {
  const link = and(eq(projectRepos.projectId, projectId), eq(projectRepos.repoId, repoId));
  const [released] = await tx
    .update(projectRepos)
    .set({ verifiedAt: null })
    .where(and(link, isNotNull(projectRepos.verifiedAt)))
    .returning();
  if (!released) return false;
  await recordRelease(tx, released, { releasedAt: now, isByOrganiser: true });
  return true;
}
