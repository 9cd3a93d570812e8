import { and, eq } from 'drizzle-orm';
import type { Address } from 'viem';
import { said } from '#domain/language/t.ts';
import { sameAddress } from '#domain/points/staking.ts';
import type { Refusal } from '#domain/refusals/refusal.ts';
import { relayedClaims } from '#server/building/attestations/tables.ts';
import { attestations } from '#server/building/onboarding/tables.ts';
import { readJoining } from '#server/contest/contests/is-builder.ts';
import { findWalletOwner, lockAccount, reviseUser } from '#server/people/profiles/accounts.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { faucetDraws } from '#server/points/faucet/tables.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { missionClaims } from '#server/scoring/missions/tables.ts';
import { alertOwner } from '../emails/alerts.ts';
import type { ConnectionServices } from './services.ts';

/** Accounts are never merged, so a wallet that has one stays with it. */
export async function linkWallet(
  tx: Db,
  userId: string,
  address: Address,
  wallNow: number,
): Promise<void> {
  const owner = await findWalletOwner(tx, address);
  const own = (await lockAccount(tx, userId)).address;
  if (sameAddress(own, address)) return;
  if (own) throw new ApiError(403, 'has_wallet');
  if (owner) {
    // Deleting that account would not free a wallet that has taken part.
    throw new ApiError(
      403,
      (await walletLock(tx, owner.id, address)) ? 'wallet_taken_for_good' : 'wallet_taken',
    );
  }
  await reviseUser(tx, userId, { address });
  await alertOwner(
    tx,
    userId,
    said('The wallet {name} was added to your account.', { name: address }),
    wallNow,
  );
}

/**
 * Why the account and its wallet cannot part, or null. Rewards are earned by a wallet and counted
 * for an account, so either one could collect again with a new partner.
 */
export async function walletLock(
  db: Db,
  userId: string,
  address: Address,
): Promise<Refusal | null> {
  if ((await readJoining(db, userId)) !== 'never') {
    return 'wallet_locked_by_whitelist';
  }
  if (await db.$count(users, and(eq(users.id, userId), users.isBanned))) {
    return 'wallet_locked_by_ban';
  }
  const uses =
    (await db.$count(faucetDraws, eq(faucetDraws.userId, userId))) ||
    (await db.$count(missionClaims, eq(missionClaims.userId, userId))) ||
    (await db.$count(attestations, eq(attestations.holder, address))) ||
    (await db.$count(relayedClaims, eq(relayedClaims.holder, address))) ||
    (await db.$count(ledger, eq(ledger.account, address)));
  return uses > 0 ? 'wallet_locked_by_use' : null;
}

export async function unlinkWallet(
  tx: Db,
  userId: string,
  wallNow: number,
  { onWalletUnlinking }: Pick<ConnectionServices, 'onWalletUnlinking'>,
): Promise<void> {
  const { address } = await lockAccount(tx, userId);
  if (!address) return;
  const lock = await walletLock(tx, userId, address);
  if (lock) throw new ApiError(403, lock);
  await onWalletUnlinking(tx, userId, address);
  await reviseUser(tx, userId, { address: null });
  await alertOwner(
    tx,
    userId,
    said('The wallet {name} was removed from your account.', { name: address }),
    wallNow,
  );
}
