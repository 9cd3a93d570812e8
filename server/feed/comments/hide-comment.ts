import { and, eq, ne, not } from 'drizzle-orm';
import type { Deed } from '#server/contest/audit/audit.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { lockPost, recount } from '../posts/post-row.ts';
import { posts } from '../posts/tables.ts';
import { isShownComment } from './read-comments.ts';
import { comments } from './tables.ts';

export async function setCommentHidden(tx: Db, id: string, hidden: boolean): Promise<Deed> {
  const live = and(eq(comments.id, id), not(comments.isDeleted));
  const [comment] = await tx.select().from(comments).where(live);
  const post = comment && (await lockPost(tx, comment.postId));
  if (!comment || !post) throw new ApiError(404, 'no_such_comment');
  if (comment.isHidden === hidden) return null;
  await tx.update(comments).set({ isHidden: hidden }).where(live);
  const shown = await tx.$count(comments, and(eq(comments.postId, post.id), isShownComment));
  await recount(tx, post, { comments: shown - post.commentCount });
  const nameOf = async (userId: string): Promise<string> =>
    onlyRow(await tx.select().from(users).where(eq(users.id, userId))).username;
  // The log is for good, so it keeps none of the text.
  return {
    action: hidden ? 'comment.hide' : 'comment.unhide',
    target: `by @${await nameOf(comment.userId)}, under a post by @${await nameOf(post.userId)}`,
    subjectId: comment.userId,
  };
}

/** Whether the comment is on this post, and the user wrote neither. */
export async function isAmongOthers(
  db: Db,
  { id, postId, userId }: { id: string; postId: string; userId: string },
): Promise<boolean> {
  const found = await db
    .select({ id: comments.id })
    .from(comments)
    .innerJoin(posts, eq(posts.id, comments.postId))
    .where(
      and(
        eq(comments.id, id),
        eq(posts.id, postId),
        ne(comments.userId, userId),
        ne(posts.userId, userId),
      ),
    );
  return found.length > 0;
}
