import { and, eq, inArray, not, sql } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { users } from '../profiles/tables.ts';
import { follows } from './tables.ts';

const SIDES = [
  { own: follows.followerId, other: follows.followeeId, count: 'followers' },
  { own: follows.followeeId, other: follows.followerId, count: 'following' },
] as const;

const ROWS_AT_ONCE = 100;

/** Erases a few of a deleted user's follows, mends the others' counts, and says whether it found any. */
export async function eraseSomeFollows(db: Db, userId: string): Promise<boolean> {
  let hasFound = false;
  for (const { own, other, count } of SIDES) {
    const found = await db
      .select({ other })
      .from(follows)
      .where(eq(own, userId))
      .limit(ROWS_AT_ONCE);
    if (found.length === 0) continue;
    hasFound = true;
    const ids = found.map(({ other }) => other);
    await db.transaction(async (tx) => {
      // In the order in which `setFollow` locks them.
      await tx
        .select({ id: users.id })
        .from(users)
        .where(inArray(users.id, ids))
        .orderBy(users.id)
        .for('no key update');
      const erased = await tx
        .delete(follows)
        .where(and(eq(own, userId), inArray(other, ids)))
        .returning({ other, isFollowing: follows.isFollowing });
      const counted = erased.flatMap(({ other, isFollowing }) => (isFollowing ? other : []));
      await tx
        .update(users)
        .set({ [count]: sql`${users[count]} - 1`, version: sql`${users.version} + 1` })
        .where(and(inArray(users.id, counted), not(users.isDeleted)));
    });
  }
  return hasFound;
}
