// A row's weight is as old as its list, which keeps its order while someone reads it. The market is
// live, so whatever combines the two takes the pool from `useCurrentPool`.
import { createContext, type ReactNode, use } from 'react';
import type { PoolNews } from '#domain/api/types.ts';
import { type Pool, withNews } from '#domain/points/pool.ts';
import type { PoolId } from '#domain/points/staking.ts';
import { serverChanged$ } from '#src/signals.ts';
import { poolKey, savedRead } from '#src/store/cache/chain-reads.ts';
import { loadPoolNews } from '#src/store/cache/pool-news.ts';
import { useHoldings } from './chain.tsx';
import { api } from './server.ts';
import { useLoader } from './use-loader.ts';
import { useStored } from './use-stored.ts';

const NewsContext = createContext<Record<string, PoolNews> | undefined>(undefined);

/** It watches the pools that the viewer stakes in. */
export function PoolNewsProvider({ children }: { children: ReactNode }): ReactNode {
  usePoolNews(useHoldings()?.positions.map(({ kind, target }) => ({ kind, address: target })));
  const news = useStored('poolNews', async (store) => (await savedRead(store, 'poolNews'))?.value);
  return <NewsContext value={news}>{children}</NewsContext>;
}

/** Keeps the weights of these pools fresh with one request. */
export function usePoolNews(listed: readonly (PoolId | null)[] = []): void {
  const pools = listed.filter((pool) => pool !== null);
  const key = pools.map(poolKey).join() || null;
  useLoader(key, (store) => loadPoolNews(store, api, pools), serverChanged$);
}

export function useCurrentPool<Given extends Pool | null>(pool: Given): Given {
  const news = use(NewsContext);
  return pool && (withNews(pool, news?.[poolKey(pool)]) as Given);
}

/** What the viewer has staked in pools that are closed, and so earn nothing. */
export function useIdleStake(): bigint {
  const news = use(NewsContext);
  return (useHoldings()?.positions ?? [])
    .filter(({ kind, target }) => news?.[poolKey({ kind, address: target })]?.weight === 0)
    .reduce((sum, { amount }) => sum + amount, 0n);
}
