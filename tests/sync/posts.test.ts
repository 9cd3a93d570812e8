import sharp from 'sharp';
import { beforeEach, expect, test } from 'vitest';
import type { Store } from '#src/store/database/database.ts';
import { editPost, resendPost, unsentDraft } from '#src/store/feed/edit-actions.ts';
import { deletePost, publishComment, publishPost, setLiked } from '#src/store/feed/feed-actions.ts';
import { postResource } from '#src/store/feed/feed-lists.ts';
import { EMPTY_DRAFT, saveFile } from '#src/store/log/drafts.ts';
import { allIntents, discard } from '#src/store/outbox/outbox.ts';
import { newStore } from '#tests/page/support/store.ts';
import { answer, loseReply } from './device.ts';
import { useServer } from './feed.ts';

const server = useServer();
let author: Awaited<ReturnType<typeof server.join>>;
let store: Store;
let post: { id: string; title: string; content: string };

const onServer = async () =>
  (await server.read('/api/posts')).data.filter(({ user }) => user.id === author.id);
const discardLast = async () => discard(store, (await allIntents(store)).at(-1));

async function likeAndComment() {
  await setLiked(store, post, true, 1);
  await publishComment(store, post.id, 'First', 1);
}

beforeEach(async () => {
  author = await server.join();
  store = newStore(author.id);
  const draft = { ...EMPTY_DRAFT, content: 'Hello' };
  post = { ...draft, id: await publishPost(store, draft, 1) };
});

test('a post whose reply was lost is sent again and appears once', async () => {
  expect(await author.drain(store, loseReply)).toBe('waiting');
  expect(await author.drain(store)).toBe('clear');
  expect(await onServer()).toMatchObject([{ id: post.id, content: 'Hello' }]);
});

test('a comment whose reply was lost counts once, on the screen and on the server', async () => {
  await author.drain(store);
  await publishComment(store, post.id, 'First', 1);
  await author.drain(store, loseReply);
  await postResource(post.id).load(store, author.api());
  expect(await postResource(post.id).read(store)).toMatchObject({ comment_cnt: 1 });
  expect(await author.drain(store)).toBe('clear');
  expect(await onServer()).toMatchObject([{ comment_cnt: 1 }]);
});

test('a like and a comment wait for their post', async () => {
  await likeAndComment();
  const asked: string[] = [];
  await author.drain(store, (deliver, url) => {
    asked.push(new URL(url).pathname);
    return answer(503)(deliver, url);
  });
  expect(asked).toEqual(['/api/posts']);
  expect(await author.drain(store)).toBe('clear');
  expect(await onServer()).toMatchObject([{ like_cnt: 1, comment_cnt: 1 }]);
});

test('a like and a comment are discarded with their post', async () => {
  await likeAndComment();
  await discard(store, (await allIntents(store))[0]);
  expect(await allIntents(store)).toEqual([]);
});

test('discarding a post after a lost reply takes it off the server', async () => {
  await author.drain(store, loseReply);
  expect(await onServer()).toHaveLength(1);
  await discardLast();
  expect(await author.drain(store)).toBe('clear');
  expect(await onServer()).toEqual([]);
});

test('a discarded deletion costs the post neither a waiting like nor an undoing', async () => {
  await author.drain(store);
  await publishComment(store, post.id, 'On second thoughts, no', 1);
  await author.drain(store, loseReply);
  await discardLast();
  await setLiked(store, post, true, 1);
  await deletePost(store, post);
  await discardLast();
  expect(await author.drain(store)).toBe('clear');
  expect(await onServer()).toMatchObject([{ like_cnt: 1, comment_cnt: 0 }]);
});

test('a deletion that arrives takes the waiting like and comment with it, unrefused', async () => {
  await author.drain(store);
  await likeAndComment();
  await deletePost(store, post);
  await author.drain(store);
  expect(await allIntents(store)).toEqual([]);
  expect(await onServer()).toEqual([]);
});

test('a post with an image that was deleted elsewhere after a lost reply is not a refusal', async () => {
  const create = { width: 2, height: 2, channels: 3, background: 'teal' } as const;
  const png = await sharp({ create }).png().toBuffer();
  const images = [{ id: await saveFile(store, new Uint8Array(png).buffer), width: 2, height: 2 }];
  const id = await publishPost(store, { ...EMPTY_DRAFT, images }, 1);
  await author.drain(store, (deliver, url) =>
    url.includes('/uploads') ? deliver() : loseReply(deliver, url),
  );
  await author.api().call('DELETE /api/posts/{id}', { params: { id } });
  await author.drain(store);
  expect(await allIntents(store)).toEqual([]);
  expect(await postResource(id).read(store)).toBeNull();
});

test.each([
  ['like', () => setLiked(store, post, true, 1)],
  ['comment', () => publishComment(store, post.id, 'Late', 1)],
])('a %s that finds its post deleted takes it off the page', async (_, act) => {
  await author.drain(store);
  await author.api().call('DELETE /api/posts/{id}', { params: { id: post.id } });
  await act();
  expect(await postResource(post.id).read(store)).toMatchObject({ id: post.id });
  await author.drain(store);
  expect(await postResource(post.id).read(store)).toBeNull();
  expect(await allIntents(store)).toMatchObject([{ status: 'refused' }]);
});

async function sendAgain(changes: object) {
  await resendPost(store, post.id, { ...(await unsentDraft(store, post.id)), ...changes }, 2);
}

test('a refused post is edited and sent again, with what waited for it', async () => {
  await discardLast();
  const draft = { ...EMPTY_DRAFT, content: 'Hello', topic: { name: 'Removed', icon: '' } };
  post = { ...draft, id: await publishPost(store, draft, 1) };
  await likeAndComment();
  await author.drain(store);
  expect((await allIntents(store))[0].status).toBe('refused');

  await sendAgain({ topic: null, content: 'Mended' });
  const mended = { content: 'Mended', like_cnt: 1, comment_cnt: 1, edited_at: null };
  expect(await postResource(post.id).read(store)).toMatchObject(mended);
  expect(await author.drain(store)).toBe('clear');
  expect(await onServer()).toMatchObject([mended]);
});

test('a refused post that had arrived after all gets its new text, and appears once', async () => {
  await author.drain(store, loseReply);
  for (const _ of [1, 2, 3]) await author.drain(store, answer(500));
  await editPost(store, { id: post.id, edited_at: null }, { title: 'Kept', content: 'Hello' }, 1);
  await sendAgain({ content: 'Mended' });
  expect(await author.drain(store)).toBe('clear');
  expect(await onServer()).toMatchObject([{ title: 'Kept', content: 'Mended' }]);
});
