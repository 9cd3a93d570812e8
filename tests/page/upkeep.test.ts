import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '#domain/time.ts';
import { merge, ONLY } from '#src/store/cache/cache.ts';
import { evict } from '#src/store/cache/evict.ts';
import { saveList } from '#src/store/cache/lists.ts';
import { publishPost, setLiked } from '#src/store/feed/feed-actions.ts';
import { compact } from '#src/store/log/compact.ts';
import { EMPTY_DRAFT, saveDraft, saveFile } from '#src/store/log/drafts.ts';
import { endFlow, saveFlow } from '#src/store/log/flows.ts';
import { append, replay } from '#src/store/log/log.ts';
import { SAVED } from '#src/store/people/directory.ts';
import { newStore } from './support/store.ts';

function storeWithClock() {
  const clock = { now: 0 };
  return { clock, store: newStore(undefined, () => clock.now) };
}

test('replaying the log gives the same projections, also after compaction', async () => {
  const target = fc.constantFrom('like:a', 'like:b');
  const id = fc.constantFrom('x', 'y');
  const outcomes = 'sent delivered crashedServer deferred refused announced retried discarded';
  const event = fc.oneof(
    fc.record({ type: fc.constant('intent.made'), target, change: fc.constant({ kind: 'like' }) }),
    fc.record({
      type: fc.constantFrom(...outcomes.split(' ').map((name) => `intent.${name}`)),
      target,
      intent: fc.nat(6),
    }),
    fc.record({ type: fc.constant('draft.saved'), key: id, draft: fc.constant(EMPTY_DRAFT) }),
    fc.record({ type: fc.constant('draft.cleared'), key: id }),
    fc.record({
      type: fc.constant('flow.advanced'),
      flow: id,
      progress: fc.constant({ kind: 'join' }),
    }),
    fc.record({ type: fc.constant('flow.ended'), flow: id }),
    fc.record({ type: fc.constant('transaction.requested'), id, transaction: fc.constant({}) }),
    fc.record({ type: fc.constant('transaction.sent'), id, hash: fc.constant('0x1') }),
    fc.record({ type: fc.constant('transaction.settled'), id, outcome: fc.constant({}) }),
  );
  const property = fc.asyncProperty(fc.array(event, { minLength: 10 }), async (events) => {
    const store = newStore();
    const rows = () =>
      Promise.all(
        [store.outbox, store.drafts, store.flows, store.transactions].map((t) => t.toArray()),
      );
    for (const next of events) await append(store, next);
    const before = await rows();
    for (const step of [async () => {}, compact]) {
      await step(store);
      await store.outbox.put({ target: 'stray' });
      await store.transactions.clear();
      await replay(store);
      expect(await rows()).toEqual(before);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
}, 30_000);

test('a project draft keeps its cover through compaction, until the draft ends', async () => {
  const { store, clock } = storeWithClock();
  const cover = { id: await saveFile(store, new ArrayBuffer(1)) };
  const flow = { kind: 'add', id: 'a', draft: { cover } };
  await saveFlow(store, flow);
  clock.now = DAY;
  await compact(store);
  expect(await store.files.count()).toBe(1);
  await endFlow(store, flow);
  await compact(store);
  expect([await store.files.count(), await store.events.count()]).toEqual([0, 0]);
});

test('compaction keeps one event for a draft, and only the files still named', async () => {
  const { store, clock } = storeWithClock();
  const [posted, drafted] = await Promise.all(
    [1, 2, 3].map(() => saveFile(store, new ArrayBuffer(1))),
  );
  await publishPost(store, { ...EMPTY_DRAFT, images: [{ id: posted }] }, 0);
  for (const content of ['a', 'ab', 'abc']) {
    await saveDraft(store, 'post', { ...EMPTY_DRAFT, content, images: [{ id: drafted }] });
  }
  clock.now += DAY;
  await compact(store);
  expect((await store.events.toArray()).map(({ type }) => type)).toEqual([
    'intent.made',
    'draft.saved',
  ]);
  expect(await store.files.toCollection().primaryKeys()).toEqual([posted, drafted].sort());
});

test('eviction takes the oldest, but not the saved directory or what an intent is about', async () => {
  const { store, clock } = storeWithClock();
  const posts = (ids: string) => [...ids].map((id) => ({ kind: 'post', id, value: { id } }));
  const { viewer } = store;
  await merge(store, { viewer, entities: [{ kind: 'me', id: ONLY, value: {} }, ...posts('L')] });
  await setLiked(store, { id: 'L', title: '', content: '' }, true, 0);
  for (const [key, ids] of [
    [SAVED.builders, 'DEF'],
    ['old', 'op'],
    ['new', 'abc'],
  ]) {
    await saveList(store, key, { viewer, ids: [...ids], entities: posts(ids), nextCursor: null });
    clock.now += DAY;
  }

  await evict(store, { lists: 1, rowsPerList: 2, loose: 1 });
  expect(await store.lists.toArray()).toMatchObject([
    { key: SAVED.builders, ids: ['D', 'E', 'F'] },
    { key: 'new', ids: ['a', 'b'], nextCursor: '' },
  ]);
  const kept = (await store.entities.toArray()).map(({ id }) => id);
  expect(kept).toEqual([ONLY, ...'DEFLabc']);
  expect(await store.outbox.count()).toBe(1);
});
