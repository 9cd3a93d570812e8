// Copies are only ever added, so neither a second device nor someone who has seen a token can
// destroy one. The page makes and opens them, in src/chain/locker.ts.
import { eq } from 'drizzle-orm';
import type { KeptCopy } from '#domain/api/types.ts';
import { MAX_KEPT_COPIES } from '#domain/people/kept-wallet.ts';
import { lockAccount } from '#server/people/profiles/accounts.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { hashOf } from '../passport/hash.ts';
import { keptWallets } from './tables.ts';

export function keepCopies(db: Db, userId: string, copies: KeptCopy[], now: number): Promise<void> {
  const rows = copies.map(({ token, ciphertext }) => ({
    tokenHash: hashOf(token),
    ciphertext,
    userId,
    keptAt: new Date(now),
  }));
  return db.transaction(async (tx) => {
    await lockAccount(tx, userId);
    await tx.insert(keptWallets).values(rows).onConflictDoNothing();
    if ((await tx.$count(keptWallets, eq(keptWallets.userId, userId))) > MAX_KEPT_COPIES) {
      throw new ApiError(403, { code: 'too_many_kept_wallets', max: MAX_KEPT_COPIES });
    }
  });
}

/** Oldest first, so that later additions cannot push the owner's out of the reply. */
export async function findCopies(db: Db, token: string): Promise<string[]> {
  const rows = await db
    .select({ ciphertext: keptWallets.ciphertext })
    .from(keptWallets)
    .where(eq(keptWallets.tokenHash, hashOf(token)))
    .orderBy(keptWallets.keptAt)
    .limit(MAX_KEPT_COPIES);
  return rows.map(({ ciphertext }) => ciphertext);
}
