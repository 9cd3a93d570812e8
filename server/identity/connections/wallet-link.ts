import { and, eq, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { sameAddress } from '#domain/points/staking.ts';
import { TO_MOVE_IT } from '#domain/text/messages.ts';
import { relayedClaims } from '#server/building/attestations/tables.ts';
import { isBuilder } from '#server/building/builders/whitelist.ts';
import { attestations } from '#server/building/onboarding/tables.ts';
import { rememberTeamWallet } from '#server/building/projects/past-team.ts';
import { findWalletOwner, lockAccount } from '#server/people/profiles/accounts.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import { faucetDraws } from '#server/points/faucet/tables.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { missionClaims } from '#server/scoring/missions/tables.ts';
import { alertOwner } from '../emails/alerts.ts';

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
  if (own) throw new ApiError(403, 'Your account already has a wallet.');
  if (owner) {
    // Deleting that account would not free a wallet that has taken part.
    const wayOut = (await walletLock(tx, owner.id, address))
      ? 'It has taken part in the contest, so it cannot move. Sign in with it, or link another.'
      : TO_MOVE_IT;
    throw new ApiError(403, `This wallet has an account of its own. ${wayOut}`);
  }
  await setWallet(tx, userId, address);
  await alertOwner(tx, userId, `The wallet ${address} was added to`, wallNow);
}

/**
 * Why the account and its wallet cannot part, or null. Rewards are earned by a wallet and counted
 * for an account, so either one could collect again with a new partner.
 */
export async function walletLock(db: Db, userId: string, address: Address): Promise<string | null> {
  if (await isBuilder(db, userId)) {
    return 'Your wallet cannot change after you have joined the whitelist.';
  }
  if (await db.$count(users, and(eq(users.id, userId), users.isBanned))) {
    return 'Your wallet cannot change while your account is banned.';
  }
  const uses =
    (await db.$count(faucetDraws, eq(faucetDraws.userId, userId))) ||
    (await db.$count(missionClaims, eq(missionClaims.userId, userId))) ||
    (await db.$count(attestations, eq(attestations.holder, address))) ||
    (await db.$count(relayedClaims, eq(relayedClaims.holder, address))) ||
    (await db.$count(ledger, eq(ledger.account, address)));
  return uses > 0
    ? 'Your wallet cannot change after it has used the faucet, staked, attested or claimed.'
    : null;
}

export async function unlinkWallet(tx: Db, userId: string, wallNow: number): Promise<void> {
  const { address } = await lockAccount(tx, userId);
  if (!address) return;
  const lock = await walletLock(tx, userId, address);
  if (lock) throw new ApiError(403, lock);
  await rememberTeamWallet(tx, userId, address);
  await setWallet(tx, userId, null);
  await alertOwner(tx, userId, `The wallet ${address} was removed from`, wallNow);
}

async function setWallet(tx: Db, userId: string, address: Address | null): Promise<void> {
  const version = sql`${users.version} + 1`;
  await tx.update(users).set({ address, version }).where(eq(users.id, userId));
}
