import { and, eq } from 'drizzle-orm';
import type { LikeState } from '#domain/api/types.ts';
import { admitIntent, type Intent } from '#server/people/intents/intent.ts';
import { type Note, tell, withdraw } from '#server/people/notifications/tell.ts';
import { holdAccount } from '#server/people/profiles/accounts.ts';
import type { Db } from '#server/platform/db/database.ts';
import { lockPost, recount, requireLive } from '../posts/post-row.ts';
import type { PostRow } from '../posts/tables.ts';
import { likes } from './tables.ts';

export function likeNote({ id, userId }: PostRow, actorId: string, at: number): Note {
  return { userId, kind: 'liked', about: id, cause: `${id}:${actorId}`, postId: id, actorId, at };
}

/** Answers with the state that now holds, whether or not this intent was the one to set it. */
export function setLike(
  db: Db,
  intent: Intent,
  postId: string,
  isLiked: boolean,
  wallNow: number,
): Promise<LikeState> {
  const { userId } = intent;
  return db.transaction(async (tx) => {
    await holdAccount(tx, userId);
    const post = requireLive(await lockPost(tx, postId));
    const [last] = await tx
      .select()
      .from(likes)
      .where(and(eq(likes.postId, postId), eq(likes.userId, userId)));
    const mark = await admitIntent(tx, intent, `like:${postId}`, last);
    if (!mark) return stateOf(post, last);

    const like = { isLiked, ...mark };
    await tx
      .insert(likes)
      .values({ postId, userId, ...like })
      .onConflictDoUpdate({ target: [likes.postId, likes.userId], set: like });
    const change = Number(isLiked) - Number(last?.isLiked ?? false);
    const note = likeNote(post, userId, intent.arrivedAt);
    if (change !== 0) await (isLiked ? tell(tx, [note], wallNow) : withdraw(tx, note));
    return stateOf(await recount(tx, post, { likes: change }), like);
  });
}

function stateOf(post: PostRow, like = { isLiked: false, stamp: 0 }): LikeState {
  return {
    is_liked: like.isLiked,
    like_cnt: post.likeCount,
    like_stamp: like.stamp,
    version: post.version,
  };
}
