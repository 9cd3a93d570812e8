import type { PoolNews } from '#domain/api/types.ts';
import type { Holdings, Market, PoolId } from '#domain/points/staking.ts';
import type { Saved, Store } from '../database/database.ts';

interface PoolTotal {
  total: bigint;
  block: number;
}

interface ChainReads {
  market: Market;
  /** In epoch milliseconds. */
  rewardsStart: number;
  /** By `poolKey`, the most recently read last. */
  poolNews: Record<string, PoolNews>;
  holdings: Holdings;
  /** Of a project's wallet. */
  [wallet: `holdings:${string}`]: Holdings;
  [pool: `pool:${string}`]: PoolTotal;
}

export function poolKey({ kind, address }: PoolId): `pool:${string}` {
  return `pool:${kind}:${address.toLowerCase()}`;
}

export async function saveReads(store: Store, reads: Partial<ChainReads>): Promise<void> {
  const savedAt = store.now();
  const rows = Object.entries(reads).map(([key, value]) => ({ key, value, savedAt }));
  await store.atomically(() => store.chainReads.bulkPut(rows));
}

export function saveRead<Key extends keyof ChainReads>(
  store: Store,
  key: Key,
  value: ChainReads[Key],
): Promise<void> {
  return saveReads(store, { [key]: value } as Partial<ChainReads>);
}

export async function savedRead<Key extends keyof ChainReads>(
  store: Store,
  key: Key,
): Promise<Saved<ChainReads[Key]> | undefined> {
  return (await store.chainReads.get(key)) as Saved<ChainReads[Key]> | undefined;
}
