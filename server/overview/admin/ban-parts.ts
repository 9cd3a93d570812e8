import { and, eq, isNull, not } from 'drizzle-orm';
import { isSubmitted, projects } from '#server/building/projects/tables.ts';
import { readJoining } from '#server/contest/contests/is-builder.ts';
import { markExcluded } from '#server/people/profiles/accounts.ts';
import type { Db } from '#server/platform/db/database.ts';
import { passOnExclusion } from '#server/scoring/missions/forfeits.ts';
import { setProjectBan } from './projects.ts';
import { banParts } from './tables.ts';

/** Each is done unless it is false. */
export interface BanParts {
  ban_projects?: boolean;
  exclude?: boolean;
}

export async function exclude(tx: Db, userId: string, excluded: boolean): Promise<void> {
  await markExcluded(tx, userId, excluded);
  await passOnExclusion(tx, userId);
}

export async function imposeParts(
  tx: Db,
  { id: userId, isExcluded }: { id: string; isExcluded: boolean },
  parts: BanParts,
  wallNow: number,
): Promise<void> {
  if (parts.exclude !== false && !isExcluded) {
    await exclude(tx, userId, true);
    await tx.insert(banParts).values({ userId });
  }
  if (parts.ban_projects === false) return;
  const earning = and(eq(projects.ownerId, userId), isSubmitted, not(projects.banned));
  for (const { id } of await tx.select().from(projects).where(earning).orderBy(projects.id)) {
    await setProjectBan(tx, id, true, wallNow);
    await tx.insert(banParts).values({ userId, projectId: id });
  }
}

/** The projects of someone who has deleted their account since stay closed. */
export async function liftParts(tx: Db, userId: string, wallNow: number): Promise<void> {
  const hasLeft = (await readJoining(tx, userId)) === 'left';
  const parts = await tx.delete(banParts).where(eq(banParts.userId, userId)).returning();
  for (const { projectId } of parts) {
    if (projectId === null) await exclude(tx, userId, false);
    else if (!hasLeft) await setProjectBan(tx, projectId, false, wallNow);
  }
}

/** An organiser's word on one part stands by itself, whatever becomes of the ban. */
export async function detachPart(
  tx: Db,
  part: { projectId: number } | { exclusionOf: string },
): Promise<void> {
  const named =
    'projectId' in part
      ? eq(banParts.projectId, part.projectId)
      : and(eq(banParts.userId, part.exclusionOf), isNull(banParts.projectId));
  await tx.delete(banParts).where(named);
}

/** A ban follows its wallet to a new account, where lifting it must undo the same. */
export async function handOverParts(tx: Db, fromId: string, userId: string): Promise<void> {
  await tx.update(banParts).set({ userId }).where(eq(banParts.userId, fromId));
}
