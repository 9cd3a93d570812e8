import type { Comment, Post } from '#domain/api/types.ts';
import { labelOf } from '#domain/feed/label.ts';
import { tidyText, tidyTitle } from '#domain/text/text.ts';
import { readEntity } from '../cache/cache.ts';
import { randomId, type Store } from '../database/database.ts';
import { commentDraftKey, POST_DRAFT } from '../log/drafts.ts';
import { append } from '../log/log.ts';
import { type Change, type Draft, targetOf } from '../outbox/changes.ts';
import { likeTarget } from '../outbox/kinds/like.ts';
import { discard, enqueue, nextStamp } from '../outbox/outbox.ts';

type Named = Pick<Post, 'id' | 'title' | 'content'>;

export function setLiked(
  store: Store,
  post: Named,
  value: boolean,
  serverNow: number,
): Promise<void> {
  const postId = post.id;
  return store.atomically(async () => {
    const known = Math.max(
      (await readEntity(store, 'post', postId))?.value?.like_stamp ?? 0,
      (await readEntity(store, 'like', postId))?.value.like_stamp ?? 0,
    );
    const stamp = await nextStamp(store, likeTarget(postId), known, serverNow);
    await enqueue(store, { kind: 'like', postId, value, stamp, label: labelOf(post) });
  });
}

/** The draft becomes the intent in one step, so the text is always in one of the two. */
export function publishPost(store: Store, typed: Draft, madeAt: number): Promise<string> {
  const postId = randomId();
  const draft = { ...typed, title: tidyTitle(typed.title), content: tidyText(typed.content) };
  return store.atomically(async () => {
    await enqueue(store, { kind: 'post', postId, draft, madeAt });
    await append(store, { type: 'draft.cleared', key: POST_DRAFT });
    return postId;
  });
}

export function publishComment(
  store: Store,
  postId: string,
  typed: string,
  madeAt: number,
): Promise<string> {
  const commentId = randomId();
  return store.atomically(async () => {
    await enqueue(store, { kind: 'comment', postId, commentId, content: tidyText(typed), madeAt });
    await append(store, { type: 'draft.cleared', key: commentDraftKey(postId) });
    return commentId;
  });
}

export function deletePost(store: Store, post: Named): Promise<void> {
  const label = labelOf(post);
  return store.atomically(() => remove(store, { kind: 'deletePost', postId: post.id, label }));
}

export function deleteComment(
  store: Store,
  { id: commentId, post_id: postId, content }: Pick<Comment, 'id' | 'post_id' | 'content'>,
): Promise<void> {
  const label = labelOf({ content });
  return store.atomically(() => remove(store, { kind: 'deleteComment', postId, commentId, label }));
}

/** Something still in the outbox is discarded, which tells the server only if it may know of it. */
async function remove(store: Store, deletion: Change): Promise<void> {
  const held = await store.outbox.get(targetOf(deletion));
  const unacknowledged = held && held.change.kind !== deletion.kind;
  await (unacknowledged ? discard(store, held) : enqueue(store, deletion));
}
