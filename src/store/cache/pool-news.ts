import { MOST_DRAWN } from '#domain/limits.ts';
import { type Address, POOL_KIND, type PoolId, type PoolKind } from '#domain/points/staking.ts';
import type { Api } from '#src/api/client.ts';
import type { Store } from '../database/database.ts';
import { poolKey, savedRead, saveRead } from './chain-reads.ts';

/** One record holds them all, so that a screen of rows needs one live query. */
const MOST_KEPT = 3 * MOST_DRAWN;

/** Asks for the weights of these pools in one request. */
export async function loadPoolNews(store: Store, api: Api, pools: PoolId[]): Promise<void> {
  const of = (kind: PoolKind): Address[] =>
    pools.flatMap((pool) => (pool.kind === kind ? pool.address : []));
  const query = { builders: of(POOL_KIND.builder), projects: of(POOL_KIND.project) };
  const { data } = await api.call('GET /api/staking/pools', { query });
  await store.atomically(async () => {
    const held = new Map(Object.entries((await savedRead(store, 'poolNews'))?.value ?? {}));
    for (const news of data.data) {
      const key = poolKey(news);
      // Two lists may ask about one pool, and their replies may cross.
      if (news.indexed_block < (held.get(key)?.indexed_block ?? 0)) continue;
      held.delete(key);
      held.set(key, news);
    }
    await saveRead(store, 'poolNews', Object.fromEntries([...held].slice(-MOST_KEPT)));
  });
}
