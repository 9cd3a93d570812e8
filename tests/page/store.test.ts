import { describe, expect, test } from 'vitest';
import { merge, ONLY, readEntity } from '#src/store/cache/cache.ts';
import { loadList } from '#src/store/cache/lists.ts';
import { append } from '#src/store/log/log.ts';
import { followEntity } from '#src/store/outbox/kinds/follow.ts';
import { takeRefusals } from '#src/store/outbox/outbox.ts';
import { setFollowing, withFollows } from '#src/store/people/follows.ts';
import { newStore } from './support/store.ts';

const ada = { user_id: 'ada', nickname: 'Ada' };
const card = (version: number, is_following: boolean, follow_stamp = 0) => ({
  user_id: 'ada',
  version,
  is_following,
  followers: 10 + Number(is_following),
  follow_stamp,
});
const take = (store, state, viewer = store.viewer) =>
  merge(store, { viewer, entities: [followEntity(state)] });
const shown = async (store) => (await withFollows(store, [card(0, false)]))[0];

describe('the cache', () => {
  test('ignores a lower version and a reply made for someone else', async () => {
    const store = newStore();
    await take(store, card(2, true));
    await take(store, card(1, false));
    await take(store, card(3, false), 'visitor');
    expect(await shown(store)).toMatchObject({ is_following: true, followers: 11 });
  });

  test('counts a waiting follow once, whether or not a page already shows it', async () => {
    const store = newStore();
    await take(store, card(1, false));
    await setFollowing(store, ada, true, 0);
    expect(await shown(store)).toMatchObject({ is_following: true, followers: 11 });
    await take(store, card(2, true));
    expect(await shown(store)).toMatchObject({ is_following: true, followers: 11 });
  });

  test('is emptied by another contest, but the outbox is not', async () => {
    const store = newStore();
    const enter = (user_directory_uuid: string) =>
      merge(store, {
        viewer: store.viewer,
        entities: [{ kind: 'contest', id: ONLY, value: { user_directory_uuid } }],
      });
    await enter('first');
    await take(store, card(9, true));
    await setFollowing(store, ada, false, 0);
    await enter('second');
    expect(await readEntity(store, 'follow', 'ada')).toBeUndefined();
    expect(await store.outbox.count()).toBe(1);
  });
});

describe('a list', () => {
  function listOf(store, ids: string[]) {
    const fetchPage = async (_, cursor = '0') => {
      const end = Number(cursor) + 2;
      const nextCursor = end < ids.length ? String(end) : null;
      const page = ids.slice(Number(cursor), end);
      return { viewer: store.viewer, ids: page, entities: [], total: ids.length, nextCursor };
    };
    return { key: 'list', pageSize: 2, fetchPage };
  }
  const load = async (store, ids: string, depth: number, restart: boolean) => {
    await loadList(store, null, listOf(store, [...ids]), { depth, restart });
    return (await store.lists.get('list')).ids.join('');
  };

  test('catches up on a deep place in the largest pages, and goes on in its own', async () => {
    const store = newStore();
    const sizes = [];
    async function fetchPage(_, from, size) {
      const cursor = from ?? 0;
      sizes.push(size);
      const ids = Array.from({ length: size }, (_, at) => String(Number(cursor) + at));
      const nextCursor = String(Number(cursor) + size);
      return { viewer: store.viewer, ids, entities: [], total: 1000, nextCursor };
    }
    const source = { key: 'list', pageSize: 10, fetchPage };
    await loadList(store, null, source, { depth: 230, restart: true });
    await loadList(store, null, source, { depth: 240, restart: false });
    expect(sizes).toEqual([100, 100, 30, 10]);
    expect((await store.lists.get('list')).ids).toHaveLength(240);
  });

  test('keeps older rows behind a refreshed top, until it has seen the end', async () => {
    const store = newStore();
    expect(await load(store, 'abcde', 6, true)).toBe('abcde');
    expect(await load(store, 'cxae', 2, true)).toBe('cxabde');
    expect(await load(store, 'cxae', 4, false)).toBe('cxae');
  });
});

describe('the log', () => {
  test('stamps a click after every stamp seen, however slow the clock', async () => {
    const store = newStore();
    await take(store, card(1, true, 5000));
    await setFollowing(store, ada, false, 100);
    await setFollowing(store, ada, true, 100);
    await setFollowing(store, ada, false, 9000);
    expect((await store.events.toArray()).map(({ change }) => change.stamp)).toEqual([
      5001, 5002, 9000,
    ]);
  });

  test('does not let the outcome of an older intent settle a newer one', async () => {
    const store = newStore();
    await setFollowing(store, ada, true, 0);
    await setFollowing(store, ada, false, 0);
    await append(store, { type: 'intent.delivered', target: 'follow:ada', intent: 1 });
    expect(await store.outbox.toArray()).toMatchObject([{ seq: 2, status: 'waiting' }]);
  });

  test('rolls a refused intent back, and tells one tab of it', async () => {
    const store = newStore();
    await setFollowing(store, ada, true, 0);
    await append(store, { type: 'intent.refused', target: 'follow:ada', intent: 1, message: 'No' });
    expect(await shown(store)).toMatchObject({ is_following: false, followers: 10 });
    const told = await Promise.all([takeRefusals(store), takeRefusals(store)]);
    expect(told.flat()).toMatchObject([{ refusal: { message: 'No' } }]);
  });
});
