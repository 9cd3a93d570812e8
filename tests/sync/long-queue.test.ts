import { expect, test, vi } from 'vitest';
import { publishComment, publishPost, setLiked } from '#src/store/feed/feed-actions.ts';
import { EMPTY_DRAFT, saveFile } from '#src/store/log/drafts.ts';
import { MAX_TURNED_AWAY, SENT_AT_ONCE } from '#src/store/outbox/drain.ts';
import { newStore } from '#tests/page/support/store.ts';
import { answer, type Fault } from './device.ts';
import { useServer } from './feed.ts';

const server = useServer();

/** Posts, each with a like and a comment that must wait for it. */
async function queueOf(count: number) {
  const author = await server.join();
  const store = newStore(author.id);
  for (let at = 0; at < count; at += 1) {
    const draft = { ...EMPTY_DRAFT, content: String(at) };
    const id = await publishPost(store, draft, 1);
    await setLiked(store, { ...draft, id }, true, 1);
    await publishComment(store, id, 'First', 1);
  }
  async function expectArrived() {
    const { data } = await server.read('/api/posts?page_size=100');
    const own = data.filter(({ user }) => user.id === author.id).reverse();
    const each = (_, at: number) => ({ content: String(at), like_cnt: 1, comment_cnt: 1 });
    expect(own).toMatchObject(Array.from({ length: count }, each));
  }
  return { store, expectArrived, drain: (fault?: Fault) => author.drain(store, fault) };
}

test('a long queue goes out a few at a time, in order, and is read and written in few steps', async () => {
  const { store, drain, expectArrived } = await queueOf(60);
  const reads = vi.spyOn(store.outbox, 'toCollection');
  const writes = new Set();
  store.events.hook('creating', (_key, _event, { idbtrans }) => void writes.add(idbtrans));
  let [underWay, most] = [0, 0];
  const result = await drain(async (deliver) => {
    most = Math.max(most, ++underWay);
    // The server answers at once. This waits for every sender that is marking a parcel.
    await store.client.count();
    return deliver().finally(() => underWay--);
  });
  expect([result, most]).toEqual(['clear', SENT_AT_ONCE]);
  // Two waves of at most 25 parcels, each marked and settled.
  expect(writes.size).toBeGreaterThan(10);
  expect(writes.size).toBeLessThanOrEqual(100);
  expect(reads.mock.calls.length).toBeLessThan(10);
  await expectArrived();
});

test('a long queue that meets a rate limit stops asking, and later goes on from two tabs', async () => {
  const { store, drain, expectArrived } = await queueOf(30);
  let asked = 0;
  const limited: Fault = (deliver, url) => (++asked > 40 ? answer(429)(deliver, url) : deliver());
  expect(await drain(limited)).toBe('waiting');
  expect(asked).toBeLessThanOrEqual(40 + 2 * (MAX_TURNED_AWAY + SENT_AT_ONCE));
  expect(await store.outbox.where({ status: 'waiting' }).count()).toBe(50);
  expect(await Promise.all([drain(), drain()])).toContain('clear');
  await expectArrived();
});

test('posts whose images find no room do not keep a later one waiting', async () => {
  const { store, drain } = await queueOf(0);
  for (let at = 0; at <= MAX_TURNED_AWAY; at += 1) {
    const images = [{ id: await saveFile(store, new ArrayBuffer(1)), width: 1, height: 1 }];
    await publishPost(store, { ...EMPTY_DRAFT, images }, 1);
  }
  const id = await publishPost(store, { ...EMPTY_DRAFT, content: 'Words fit' }, 1);
  const noRoom = async () => Response.json({ code: 'no_room_for_images' }, { status: 503 });
  await drain((deliver, url) => (url.includes('/uploads') ? noRoom() : deliver()));
  expect((await server.read(`/api/posts/${id}`)).content).toBe('Words fit');
});
