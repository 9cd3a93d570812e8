// As with a new post, the draft becomes the intent in one step.

import type { Comment, Post } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { tidyText, tidyTitle } from '#domain/text/text.ts';
import type { Store } from '../database/database.ts';
import { editDraftKey } from '../log/drafts.ts';
import { append } from '../log/log.ts';
import type { Draft } from '../outbox/changes.ts';
import { editTarget } from '../outbox/kinds/edit-post.ts';
import { postTarget } from '../outbox/kinds/post.ts';
import { enqueue, nextStamp } from '../outbox/outbox.ts';

type Edited = Pick<Post, 'id' | 'edited_at'>;
type Text = Pick<Draft, 'title' | 'content'>;

const tidied = ({ title, content }: Text): Text => ({
  title: tidyTitle(title),
  content: tidyText(content),
});

function stampFor(
  store: Store,
  { id, edited_at: seen }: Edited,
  serverNow: number,
): Promise<number> {
  return nextStamp(store, editTarget(id), seen ? Date.parse(seen) : 0, serverNow);
}

export function dropEditDraft(store: Store, id: string): Promise<void> {
  return append(store, { type: 'draft.cleared', key: editDraftKey(id) });
}

export function editPost(
  store: Store,
  post: Edited,
  typed: Text,
  serverNow: number,
): Promise<void> {
  return store.atomically(async () => {
    const stamp = await stampFor(store, post, serverNow);
    await enqueue(store, { kind: 'editPost', postId: post.id, ...tidied(typed), stamp });
    await dropEditDraft(store, post.id);
  });
}

export function editComment(
  store: Store,
  comment: Edited & Pick<Comment, 'post_id'>,
  typed: string,
  serverNow: number,
): Promise<void> {
  const { id: commentId, post_id: postId } = comment;
  return store.atomically(async () => {
    const stamp = await stampFor(store, comment, serverNow);
    await enqueue(store, {
      kind: 'editComment',
      postId,
      commentId,
      content: tidyText(typed),
      stamp,
    });
    await dropEditDraft(store, commentId);
  });
}

/** A post that is still in the outbox, with the text of any edit that waits behind it. */
export async function unsentDraft(store: Store, postId: string): Promise<Draft | undefined> {
  const [post, edit] = await store.outbox.bulkGet([postTarget(postId), editTarget(postId)]);
  if (post?.change.kind !== 'post') return undefined;
  const { draft } = post.change;
  const { title, content } = edit?.change.kind === 'editPost' ? edit.change : draft;
  return { ...draft, title, content };
}

/**
 * Sends a refused post again, under its own id so that its likes and comments still follow it.
 * The server ignores a second post of one id, so if the first may have arrived, an edit follows.
 */
export function resendPost(
  store: Store,
  postId: string,
  typed: Draft,
  serverNow: number,
): Promise<void> {
  const target = postTarget(postId);
  return store.atomically(async () => {
    const [held, edit] = await store.outbox.bulkGet([target, editTarget(postId)]);
    // Another tab has retried or discarded it. The draft stays.
    if (held?.change.kind !== 'post') throw new Error(t('This post is no longer waiting.'));
    await enqueue(store, { ...held.change, draft: { ...typed, ...tidied(typed) } });
    const intent = (await store.outbox.get(target))?.seq ?? 0;
    if (held.maybeApplied) await append(store, { type: 'intent.sent', target, intent });
    await (held.maybeApplied || edit
      ? editPost(store, { id: postId, edited_at: null }, typed, serverNow)
      : dropEditDraft(store, postId));
  });
}
