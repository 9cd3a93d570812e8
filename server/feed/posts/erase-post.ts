import { eq } from 'drizzle-orm';
import { requireOwn } from '#server/people/intents/client-id.ts';
import { eraseImages } from '#server/people/uploads/attachments.ts';
import { type Db, lockUntilCommit, notifyInboxes } from '#server/platform/db/database.ts';
import { comments, ERASED_COMMENT } from '../comments/tables.ts';
import { likes } from '../likes/tables.ts';
import { lockPost } from './post-row.ts';
import { posts } from './tables.ts';

const ERASED = {
  isDeleted: true,
  title: '',
  content: '',
  topic: null,
  projectId: null,
  likeCount: 0,
  commentCount: 0,
  trendScore: 0,
};

/** Leaves a tombstone, whether or not the post has arrived. */
export function erasePost(db: Db, userId: string, id: string, now: number): Promise<void> {
  return db.transaction(async (tx) => {
    await lockUntilCommit(tx, `post:${id}`);
    const post = await lockPost(tx, id);
    if (!post) {
      await tx.insert(posts).values({ ...ERASED, id, userId, createdAt: now });
      return;
    }
    requireOwn(post, userId, 'id');
    if (post.isDeleted) return;
    await tx.update(posts).set(ERASED).where(eq(posts.id, id));
    await tx.update(comments).set(ERASED_COMMENT).where(eq(comments.postId, id));
    await tx.delete(likes).where(eq(likes.postId, id));
    await eraseImages(tx, id);
    await notifyInboxes(tx, [userId]);
  });
}
