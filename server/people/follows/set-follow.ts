import { and, eq, inArray, not, sql } from 'drizzle-orm';
import type { FollowState } from '#domain/api/types.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField, signInRequired } from '#server/platform/http/api-error.ts';
import { admitIntent, type Intent } from '../intents/intent.ts';
import { type Note, tell, withdraw } from '../notifications/tell.ts';
import { users } from '../profiles/tables.ts';
import { follows } from './tables.ts';

export function followNote(actorId: string, userId: string, at: number): Note {
  return { userId, kind: 'followed', about: '', cause: actorId, actorId, at };
}

/** Answers with the state that now holds, whether or not this intent was the one to set it. */
export async function setFollow(
  db: Db,
  intent: Intent,
  followeeId: string,
  isFollowing: boolean,
  wallNow: number,
): Promise<FollowState> {
  const followerId = intent.userId;
  if (followeeId === followerId) throw new ApiError(400, 'self_follow');

  return db.transaction(async (tx) => {
    // Locked in a fixed order, so that two people who follow each other at once do not deadlock.
    const pair = await tx
      .select({ id: users.id, followers: users.followers, version: users.version })
      .from(users)
      .where(and(inArray(users.id, [followerId, followeeId]), not(users.isDeleted)))
      .orderBy(users.id)
      .for('no key update');
    const followee = pair.find(({ id }) => id === followeeId);
    if (!followee) throw refuseField('id', 'unknown_user', 404);
    if (pair.length < 2) throw signInRequired();

    const [last] = await tx
      .select()
      .from(follows)
      .where(and(eq(follows.followerId, followerId), eq(follows.followeeId, followeeId)));
    const before: FollowState = {
      user_id: followeeId,
      is_following: last?.isFollowing ?? false,
      follow_stamp: last?.stamp ?? 0,
      followers: followee.followers,
      version: followee.version,
    };
    const mark = await admitIntent(tx, intent, `follow:${followeeId}`, last);
    if (!mark) return before;

    const change = Number(isFollowing) - Number(before.is_following);
    const counts = { followers: before.followers + change, version: before.version + 1 };
    await tx
      .insert(follows)
      .values({ followerId, followeeId, isFollowing, ...mark })
      .onConflictDoUpdate({
        target: [follows.followerId, follows.followeeId],
        set: { isFollowing, ...mark },
      });
    await tx.update(users).set(counts).where(eq(users.id, followeeId));
    if (change !== 0) {
      await tx
        .update(users)
        .set({ following: sql`${users.following} + ${change}`, version: sql`${users.version} + 1` })
        .where(eq(users.id, followerId));
      const note = followNote(followerId, followeeId, intent.arrivedAt);
      await (isFollowing ? tell(tx, [note], wallNow) : withdraw(tx, note));
    }
    return { ...before, ...counts, is_following: isFollowing, follow_stamp: mark.stamp };
  });
}
