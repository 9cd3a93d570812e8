import { and, eq, inArray, sql } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { users } from '../profiles/tables.ts';
import { follows } from './tables.ts';

const SIDES = [
  { own: follows.followerId, other: follows.followeeId, count: 'followers' },
  { own: follows.followeeId, other: follows.followerId, count: 'following' },
] as const;

/** Takes the user's follows out of other people's counts. */
export async function uncountFollows(tx: Db, userId: string): Promise<void> {
  for (const { own, other, count } of SIDES) {
    const others = tx
      .select({ other })
      .from(follows)
      .where(and(eq(own, userId), follows.isFollowing));
    await tx
      .update(users)
      .set({ [count]: sql`${users[count]} - 1`, version: sql`${users.version} + 1` })
      .where(inArray(users.id, others));
  }
}
