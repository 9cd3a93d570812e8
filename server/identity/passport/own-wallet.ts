import { type Column, eq, type SQL, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { lockAccount } from '#server/people/profiles/accounts.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Viewer } from '#server/platform/http/api.ts';
import { ApiError } from '#server/platform/http/api-error.ts';

/** For whatever cannot be done without a wallet. */
export function walletOf({ address }: Viewer): Address {
  if (!address) throw new ApiError(403, 'needs_wallet');
  return address;
}

/** Keeps the wallet from being disconnected while `tx` records a reward for it. */
export async function holdWallet(tx: Db, viewer: Viewer): Promise<void> {
  const { address } = await lockAccount(tx, viewer.id);
  if (address !== walletOf(viewer)) throw new ApiError(403, 'needs_wallet');
}

/** Matches no row for an account without a wallet, so its lists are empty. */
export function isWallet(column: Column, address: Address | null): SQL {
  return address ? eq(column, address) : sql`false`;
}
