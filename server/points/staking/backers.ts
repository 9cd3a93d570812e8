import { and, eq, gt } from 'drizzle-orm';
import type { Address } from '#domain/points/staking.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { isWallet } from '#server/identity/passport/own-wallet.ts';
import type { Db } from '#server/platform/db/database.ts';
import { positions } from './tables.ts';

/** The wallets that have a stake on this builder now. */
export function countBackers(db: Db, builder: Address | null): Promise<number> {
  const inPool = and(eq(positions.kind, POOL_KIND.builder), isWallet(positions.target, builder));
  return db.$count(positions, and(inPool, gt(positions.amount, 0n)));
}
