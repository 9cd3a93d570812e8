import { eq, getTableColumns, sql } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { isTakenDown, type PostRow, posts } from './tables.ts';
import { trendScore } from './trend-score.ts';

export type LockedPost = PostRow & { isTakenDown: boolean };

type State = Pick<LockedPost, 'isDeleted' | 'isTakenDown' | 'version'>;

/** Whatever changes a post, its likes or its comments holds this lock until it commits. */
export async function lockPost(tx: Db, id: string): Promise<LockedPost | undefined> {
  const [post] = await tx
    .select({ ...getTableColumns(posts), isTakenDown })
    .from(posts)
    .where(eq(posts.id, id))
    .for('no key update');
  return post;
}

export function requireLive<Row extends State>(post: Row | undefined): Row {
  if (!post) throw refuseField('id', 'unknown_post', 404);
  if (post.isDeleted) throw new ApiError(410, 'post_deleted');
  if (post.isTakenDown) throw new ApiError(410, 'post_deleted', { version: post.version });
  return post;
}

/** Adds to a locked post's counts and raises its version, also when the change is nil. */
export async function recount(
  tx: Db,
  post: PostRow,
  { likes = 0, comments = 0 }: { likes?: number; comments?: number },
): Promise<PostRow> {
  const likeCount = post.likeCount + likes;
  const commentCount = post.commentCount + comments;
  const changes = {
    likeCount,
    commentCount,
    trendScore: trendScore(post.createdAt, likeCount + commentCount),
    version: post.version + 1,
  };
  await tx.update(posts).set(changes).where(eq(posts.id, post.id));
  return { ...post, ...changes };
}

/** Its posts outlive a project. */
export async function detachPosts(tx: Db, projectId: number): Promise<void> {
  await tx
    .update(posts)
    .set({ projectId: null, version: sql`${posts.version} + 1` })
    .where(eq(posts.projectId, projectId));
}
