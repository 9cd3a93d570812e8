import { and, eq } from 'drizzle-orm';
import type { Comment, Post } from '#domain/api/types.ts';
import { requireOwn } from '#server/people/intents/client-id.ts';
import type { Intent } from '#server/people/intents/intent.ts';
import { type Note, tell } from '#server/people/notifications/tell.ts';
import { holdAccount } from '#server/people/profiles/accounts.ts';
import { type Db, lockUntilCommit, notifyInboxes } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { admitEdit } from '../posts/edits.ts';
import { type LockedPost, lockPost, recount, requireLive } from '../posts/post-row.ts';
import { readPost } from '../posts/read-posts.ts';
import { isShownComment, readComment } from './read-comments.ts';
import { type CommentRow, comments, ERASED_COMMENT } from './tables.ts';

type Sent = Pick<CommentRow, 'id' | 'postId' | 'userId' | 'createdAt'>;

export function commentNote({ userId }: { userId: string }, comment: Sent): Note {
  const { id, postId, userId: actorId, createdAt: at } = comment;
  return {
    userId,
    kind: 'commented',
    about: postId,
    cause: id,
    postId,
    commentId: id,
    actorId,
    at,
  };
}

/** Answers with the comment that is stored under this id, whichever request stored it. */
export function writeComment(
  db: Db,
  sent: Sent & { content: string },
  wallNow: number,
): Promise<Comment & { post: Post }> {
  const { id, postId, userId } = sent;
  return db.transaction(async (tx) => {
    await holdAccount(tx, userId);
    const { post, stored } = await lockComment(tx, sent);
    const live = requireLive(post);
    if (stored) {
      requireOwn(stored, userId, 'id');
      if (stored.isDeleted || stored.isHidden) throw new ApiError(410, 'comment_deleted');
      if (stored.postId !== postId) throw refuseField('id', 'comment_id_taken');
    } else {
      await tx.insert(comments).values(sent);
      await recount(tx, live, { comments: 1 });
      await tell(tx, [commentNote(live, sent)], wallNow);
    }
    return { ...(await readComment(tx, id)), post: await readPost(tx, postId, userId) };
  });
}

/** Answers with the comment as it now is, whether or not this edit was the one to make it so. */
export function rewriteComment(
  db: Db,
  intent: Intent,
  sent: Pick<CommentRow, 'id' | 'postId' | 'content'>,
): Promise<Comment> {
  const { id, postId, content } = sent;
  return db.transaction(async (tx) => {
    await holdAccount(tx, intent.userId);
    const { post, stored } = await lockComment(tx, sent);
    requireLive(post);
    if (stored?.postId !== postId) throw refuseField('comment_id', 'comment_not_on_post', 404);
    requireOwn(stored, intent.userId, 'comment_id');
    if (stored.isDeleted || stored.isHidden) throw new ApiError(410, 'comment_deleted');
    const edited = await admitEdit(tx, intent, stored);
    if (edited)
      await tx
        .update(comments)
        .set({ content, ...edited })
        .where(eq(comments.id, id));
    return readComment(tx, id);
  });
}

/**
 * For its author, or the post's. Leaves a tombstone, whether or not the comment has arrived.
 * Answers with the post, if any.
 */
export function eraseComment(db: Db, sent: Sent): Promise<Post | null> {
  const { id, postId, userId } = sent;
  return db.transaction(async (tx) => {
    await holdAccount(tx, userId);
    const { post, stored } = await lockComment(tx, sent);
    const isHost = post?.userId === userId && !post.isTakenDown && stored?.postId === postId;
    if (!stored) await tx.insert(comments).values({ ...sent, isDeleted: true });
    else if (!isHost) requireOwn(stored, userId, 'comment_id');

    if (stored && !stored.isDeleted) {
      if (stored.postId !== postId) throw refuseField('comment_id', 'comment_not_on_post', 404);
      // A ban or an organiser has taken it out of the count already.
      const counted = await tx.$count(comments, and(eq(comments.id, id), isShownComment));
      await tx.update(comments).set(ERASED_COMMENT).where(eq(comments.id, id));
      if (post) await recount(tx, post, { comments: -counted });
      if (post) await notifyInboxes(tx, [post.userId]);
    }
    return readIfLive(tx, post, userId);
  });
}

export async function readIfLive(
  db: Db,
  post: LockedPost | undefined,
  viewerId: string,
): Promise<Post | null> {
  return post && !post.isDeleted && !post.isTakenDown ? readPost(db, post.id, viewerId) : null;
}

/** The id is locked as well as the post, because neither may have a row yet. */
async function lockComment(
  tx: Db,
  { id, postId }: Pick<Sent, 'id' | 'postId'>,
): Promise<{ post: LockedPost | undefined; stored: CommentRow | undefined }> {
  await lockUntilCommit(tx, `comment:${id}`);
  const post = await lockPost(tx, postId);
  const [stored] = await tx.select().from(comments).where(eq(comments.id, id));
  return { post, stored };
}
