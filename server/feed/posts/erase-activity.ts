// Each function erases a few of a user's rows, and says whether it found any. It holds no lock for
// long, and is safe to repeat, also side by side.
import { setImmediate as letOthersIn } from 'node:timers/promises';
import { and, eq, inArray, not } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { comments, ERASED_COMMENT } from '../comments/tables.ts';
import { likes } from '../likes/tables.ts';
import { erasePost } from './erase-post.ts';
import { lockPosts, recountPosts } from './recount-posts.ts';
import { posts } from './tables.ts';

const POSTS_AT_ONCE = 20;
export const ROWS_AT_ONCE = 100;

export async function eraseSomePosts(db: Db, userId: string, now: number): Promise<boolean> {
  const own = and(eq(posts.userId, userId), not(posts.isDeleted));
  const found = await db.select({ id: posts.id }).from(posts).where(own).limit(POSTS_AT_ONCE);
  for (const { id } of found) {
    await erasePost(db, userId, id, now);
    await letOthersIn();
  }
  return found.length > 0;
}

export function eraseSomeComments(db: Db, userId: string): Promise<boolean> {
  return db.transaction(async (tx) => {
    const found = await tx
      .select({ id: comments.id, postId: comments.postId })
      .from(comments)
      .where(and(eq(comments.userId, userId), not(comments.isDeleted)))
      .limit(ROWS_AT_ONCE);
    if (found.length === 0) return false;
    const [ids, postIds] = [found.map(({ id }) => id), found.map(({ postId }) => postId)];
    await lockPosts(tx, inArray(posts.id, postIds));
    await tx.update(comments).set(ERASED_COMMENT).where(inArray(comments.id, ids));
    await recountPosts(tx, inArray(posts.id, postIds));
    return true;
  });
}

export function eraseSomeLikes(db: Db, userId: string): Promise<boolean> {
  return db.transaction(async (tx) => {
    const own = eq(likes.userId, userId);
    const found = await tx.select().from(likes).where(own).limit(ROWS_AT_ONCE);
    if (found.length === 0) return false;
    const postIds = found.map(({ postId }) => postId);
    await lockPosts(tx, inArray(posts.id, postIds));
    const erased = await tx
      .delete(likes)
      .where(and(own, inArray(likes.postId, postIds)))
      .returning();
    const liked = erased.flatMap(({ postId, isLiked }) => (isLiked ? postId : []));
    await recountPosts(tx, inArray(posts.id, liked), -1);
    return true;
  });
}
