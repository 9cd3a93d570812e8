import { and, eq, inArray, not, sql } from 'drizzle-orm';
import { eraseComment } from '../comments/change-comments.ts';
import { comments } from '../comments/tables.ts';
import { likes } from '../likes/tables.ts';
import { erasePost } from './erase-post.ts';
import { lockPost, recount } from './post-row.ts';
import { posts } from './tables.ts';
import { follows } from '#server/people/follows/tables.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';

const SIDES = [
  { own: follows.followerId, other: follows.followeeId, count: 'followers' },
  { own: follows.followeeId, other: follows.followerId, count: 'following' },
] as const;

export async function eraseWritings(tx: Db, userId: string, now: number): Promise<void> {
  const ownPosts = and(eq(posts.userId, userId), not(posts.isDeleted));
  for (const { id } of await tx.select().from(posts).where(ownPosts)) {
    await erasePost(tx, userId, id, now);
  }
  const ownComments = and(eq(comments.userId, userId), not(comments.isDeleted));
  for (const comment of await tx.select().from(comments).where(ownComments)) {
    await eraseComment(tx, comment);
  }
}

/** Erases what the user wrote, and takes their likes and follows out of other people's counts. */
export async function eraseActivity(tx: Db, userId: string, now: number): Promise<void> {
  await eraseWritings(tx, userId, now);
  const ownLikes = and(eq(likes.userId, userId), likes.isLiked);
  for (const { postId } of await tx.select().from(likes).where(ownLikes).orderBy(likes.postId)) {
    const post = await lockPost(tx, postId);
    if (post && !post.isDeleted) await recount(tx, post, { likes: -1 });
  }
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
