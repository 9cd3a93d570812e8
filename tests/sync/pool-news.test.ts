import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { builderPool, withNews } from '#domain/points/pool.ts';
import { builders } from '#server/building/builders/tables.ts';
import { addBuilders } from '#server/building/builders/whitelist.ts';
import { pools } from '#server/points/staking/tables.ts';
import { poolKey, savedRead } from '#src/store/cache/chain-reads.ts';
import { loadPoolNews } from '#src/store/cache/pool-news.ts';
import { newStore } from '#tests/page/support/store.ts';
import { useServer } from './feed.ts';

const server = useServer();

test('one request brings every row that was loaded earlier up to date', async () => {
  const { app } = server.feed;
  const joining = [await app.newUser(), await app.newUser(), await app.newUser()];
  await addBuilders(
    app.db,
    joining.map(({ id, address }) => ({
      userId: id,
      address,
      weeklyScores: [],
      joinedAt: new Date(0),
    })),
  );
  await app.db.update(pools).set({ weight: 60 });
  const path = `/api/profile/users/user_cards/?user_ids=${joining.map(({ id }) => id)}`;
  const readRows = async () => (await server.read(path)).data.map(builderPool);
  const rows = await readRows();

  await app.db.update(builders).set({ buildIndex: 41.5 });
  await app.db.update(pools).set({ weight: 42 });
  await app.db.update(pools).set({ weight: 0 }).where(eq(pools.address, rows[0].address));
  const scout = await server.join();
  const store = newStore(scout.id);
  let requests = 0;
  const api = scout.api((deliver) => deliver().finally(() => requests++));
  await loadPoolNews(store, api, [...rows, { ...rows[0], kind: 1 }]);

  const news = (await savedRead(store, 'poolNews')).value;
  const [closed, ...open] = rows.map((row) => withNews(row, news[poolKey(row)]));
  expect([requests, Object.keys(news).length]).toEqual([1, 3]);
  expect(open).toEqual((await readRows()).slice(1));
  expect(open[0]).toMatchObject({ weight: 42, buildIndex: 41.5, closed: null });
  expect(closed).toMatchObject({ apr: 0, closed: 'This pool is not open to new stakes.' });

  const later = { ...rows[1], indexedBlock: 9 };
  expect(withNews(later, news[poolKey(later)])).toBe(later);
});
