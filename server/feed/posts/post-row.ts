import { eq, getTableColumns, sql } from 'drizzle-orm';
import { isByBanned } from '#server/people/profiles/bans.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, badField } from '#server/platform/http/api-error.ts';
import { type PostRow, posts } from './tables.ts';
import { trendScore } from './trend-score.ts';

/** Hidden, or by a banned person. It answers as a deleted post does. */
export const isWithheld = sql<boolean>`(${posts.isHidden} or ${isByBanned(posts.userId)})`;

export type LockedPost = PostRow & { isWithheld: boolean };

type State = Pick<LockedPost, 'isDeleted' | 'isWithheld' | 'version'>;

/** Whatever changes a post, its likes or its comments holds this lock until it commits. */
export async function lockPost(tx: Db, id: string): Promise<LockedPost | undefined> {
  const [post] = await tx
    .select({ ...getTableColumns(posts), isWithheld })
    .from(posts)
    .where(eq(posts.id, id))
    .for('no key update');
  return post;
}

export function requireLive<Row extends State>(post: Row | undefined): Row {
  if (!post) throw badField('id', 'matches no post', 404);
  const detail = ['This post has been deleted.'];
  if (post.isDeleted) throw new ApiError(410, { detail });
  if (post.isWithheld) throw new ApiError(410, { detail, version: post.version });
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
