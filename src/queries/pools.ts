import type { Pool } from '#domain/points/pool.ts';
import { aprPercent } from '#domain/points/staking.ts';
import { readPoolTotals } from '#src/chain/market.ts';
import { market$ } from '#src/signals.ts';
import { poolKey, savedRead, saveReads } from '#src/store/cache/chain-reads.ts';
import { missingSetting, useMarket } from './chain.tsx';
import { useContest } from './contest.ts';
import { useCurrentPool, usePoolNews } from './pool-news.tsx';
import { useLoader } from './use-loader.ts';
import { useStored } from './use-stored.ts';

/** Keeps the totals and the weights of these pools, all of one kind, fresh with a request each. */
export function usePoolReads(listed: readonly (Pool | null)[]): void {
  const contest = useContest();
  const pools = listed.filter((pool) => pool !== null);
  const [first] = pools;
  usePoolNews(pools);
  useLoader(
    !first || missingSetting(contest) ? null : pools.map(poolKey).join(),
    async (store) => {
      if (!first) return;
      const addresses = pools.map(({ address }) => address);
      const { totals, block } = await readPoolTotals(contest, first.kind, addresses);
      const reads = pools.map((pool, at) => [poolKey(pool), { total: totals[at], block }]);
      await saveReads(store, Object.fromEntries(reads));
    },
    market$,
  );
}

/** From the chain once it has answered, and from the indexer until then. */
export function usePoolTotal(pool: Pool): bigint {
  const key = poolKey(pool);
  const read = useStored(key, (store) => savedRead(store, key))?.value;
  return read && read.block >= pool.indexedBlock ? read.total : pool.total;
}

export function usePoolApr(listed: Pool): number {
  const pool = useCurrentPool(listed);
  const market = useMarket(pool.indexedBlock);
  return market ? aprPercent(market.emission, pool.weight) : pool.apr;
}
