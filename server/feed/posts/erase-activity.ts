import { and, eq, not } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { eraseComment } from '../comments/change-comments.ts';
import { comments } from '../comments/tables.ts';
import { likes } from '../likes/tables.ts';
import { erasePost } from './erase-post.ts';
import { lockPost, recount } from './post-row.ts';
import { posts } from './tables.ts';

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

/** Erases what the user wrote, and their likes. */
export async function eraseActivity(tx: Db, userId: string, now: number): Promise<void> {
  await eraseWritings(tx, userId, now);
  const ownLikes = and(eq(likes.userId, userId), likes.isLiked);
  for (const { postId } of await tx.select().from(likes).where(ownLikes).orderBy(likes.postId)) {
    const post = await lockPost(tx, postId);
    if (post && !post.isDeleted) await recount(tx, post, { likes: -1 });
  }
  await tx.delete(likes).where(eq(likes.userId, userId));
}
