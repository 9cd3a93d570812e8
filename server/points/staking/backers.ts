import { and, eq } from 'drizzle-orm';
import type { Address } from '#domain/points/staking.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import type { Db } from '#server/platform/db/database.ts';
import { pools } from './tables.ts';

/** The wallets that have a stake on this builder now. */
export async function countBackers(db: Db, builder: Address | null): Promise<number> {
  const [pool] = await db
    .select()
    .from(pools)
    .where(and(eq(pools.kind, POOL_KIND.builder), isWallet(pools.address, builder)));
  return pool?.backers ?? 0;
}
