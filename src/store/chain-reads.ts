import type { Address, Holdings, Market } from '../../domain/staking.ts';
import type { Saved, Store } from './database.ts';

interface PoolTotal {
  total: bigint;
  block: number;
}

interface ChainReads {
  market: Market;
  holdings: Holdings;
  [pool: `pool:${string}`]: PoolTotal;
}

export function poolKey(address: Address): `pool:${string}` {
  return `pool:${address.toLowerCase()}`;
}

export async function saveReads(store: Store, reads: Partial<ChainReads>): Promise<void> {
  const savedAt = store.now();
  const rows = Object.entries(reads).map(([key, value]) => ({ key, value, savedAt }));
  await store.atomically(() => store.chainReads.bulkPut(rows));
}

export async function savedRead<Key extends keyof ChainReads>(
  store: Store,
  key: Key,
): Promise<Saved<ChainReads[Key]> | undefined> {
  return (await store.chainReads.get(key)) as Saved<ChainReads[Key]> | undefined;
}
