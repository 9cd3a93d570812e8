import type { UserCard, UserStaking } from '../../domain/api/types.ts';
import { aprPercent } from '../../domain/staking.ts';
import { stake$ } from '../signals.ts';
import { poolKey, savedRead, saveReads } from '../store/chain-reads.ts';
import { missingSetting, useMarket } from './chain.tsx';
import { useContest } from './contest.ts';
import { useLoader } from './use-loader.ts';
import { useStored } from './use-stored.ts';

/** Keeps the totals of these builders' pools fresh, with one request for all of them. */
export function usePoolReads(cards: readonly UserCard[]): void {
  const contest = useContest();
  const pools = cards.flatMap((card) => card.user_staking?.address ?? []);
  useLoader(
    pools.length === 0 || missingSetting(contest) ? null : pools.join(),
    async (store) => {
      const { readPoolTotals } = await import('../chain/reads.ts');
      const { totals, block } = await readPoolTotals(contest, pools);
      const reads = pools.map((pool, at) => [poolKey(pool), { total: totals[at], block }]);
      await saveReads(store, Object.fromEntries(reads));
    },
    stake$,
  );
}

/** From the chain once it has answered, and from the indexer until then. */
export function usePoolTotal(pool: UserStaking): bigint {
  const key = poolKey(pool.address);
  const read = useStored(key, (store) => savedRead(store, key))?.value;
  return read && read.block >= pool.indexed_block ? read.total : BigInt(pool.total_staked);
}

export function usePoolApr(pool: UserStaking): number {
  const market = useMarket(pool.indexed_block);
  return market ? aprPercent(market.emission, pool.weight) : pool.est_apy;
}
