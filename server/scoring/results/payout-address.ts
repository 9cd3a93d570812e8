import { and, eq, gt } from 'drizzle-orm';
import type { Address, Hex } from 'viem';
import type { ReplyOf } from '#domain/api/types.ts';
import { said } from '#domain/language/t.ts';
import { sameAddress } from '#domain/points/staking.ts';
import { payoutMessage } from '#domain/scoring/prizes.ts';
import { projects } from '#server/building/projects/tables.ts';
import { alertOwner } from '#server/identity/emails/alerts.ts';
import { lockAccount } from '#server/people/profiles/accounts.ts';
import { users } from '#server/people/profiles/tables.ts';
import { isSignedBy } from '#server/platform/chain/signatures.ts';
import { type Db, notifyUsers } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { awardShares } from '../awards/tables.ts';
import { missionClaims } from '../missions/tables.ts';
import { hasContact } from './contacts.ts';
import { readPrizes } from './own-prizes.ts';
import { describePayment, readPayments, total } from './payments.ts';
import { lockPrizeLedger } from './prize-ledger.ts';
import { readSettledShare } from './settlement.ts';
import { readStatus } from './status.ts';
import { payoutAddresses, settledShares } from './tables.ts';

interface Given {
  address: Address;
  confirmation?: Address;
  signature?: string;
}

/** Nobody holds a key below this: the zero address, the precompiles and `0x…dEaD` are here. */
const LOWEST_WALLET = 0x10000n;

export async function readPayoutAddress(
  db: Db,
  userId: string,
  now: number,
): Promise<ReplyOf<'GET /api/missions/payout-address'>> {
  const settled = (await readSettledShare(db, userId))?.address;
  const address = settled ?? (await readGiven(db, userId)) ?? null;
  const payments = await readPayments(db, userId);
  // Every page asks, so the pool is added up only for those whom it can concern.
  const credited = and(eq(missionClaims.userId, userId), gt(missionClaims.prizeCredited, 0));
  const isNeeded =
    !address &&
    ((await db.$count(missionClaims, credited)) > 0 || (await hasWon(db, userId))) &&
    BigInt((await readPrizes(db, userId, now)).share) > total(payments.map(({ amount }) => amount));
  return {
    status: await readStatus(db, userId),
    has_contact: await hasContact(db, userId),
    payments: payments.map(describePayment),
    address,
    is_needed: isNeeded,
    is_final: !!settled,
  };
}

/** A settled share outlasts an award that is taken back, until an amendment. */
async function hasWon(db: Db, userId: string): Promise<boolean> {
  if (await db.$count(awardShares, eq(awardShares.userId, userId))) return true;
  return !!(await readSettledShare(db, userId));
}

async function readGiven(db: Db, userId: string): Promise<Address | undefined> {
  const [given] = await db.select().from(payoutAddresses).where(eq(payoutAddresses.userId, userId));
  return given?.address;
}

/** Once a settled share has an address, the organiser may have paid it, so it cannot change. */
export async function setPayoutAddress(
  services: Services,
  userId: string,
  given: Given,
): Promise<void> {
  const { db, clock, wallClock } = services;
  const { address } = given;
  await requirePayable(services, userId, given);
  await db.transaction(async (tx) => {
    await lockPrizeLedger(tx);
    await lockAccount(tx, userId);
    const claims = await tx.$count(missionClaims, eq(missionClaims.userId, userId));
    if (claims === 0 && !(await hasWon(tx, userId))) throw new ApiError(403, 'payout_needs_claim');
    const settled = (await readSettledShare(tx, userId))?.address;
    if (sameAddress(settled ?? (await readGiven(tx, userId)), address)) return;
    if (settled) throw new ApiError(403, { code: 'payout_address_final', address: settled });
    await tx
      .insert(payoutAddresses)
      .values({ userId, address })
      .onConflictDoUpdate({ target: payoutAddresses.userId, set: { address } });
    await tx
      .update(settledShares)
      .set({ address, givenLateAt: new Date(clock.now()) })
      .where(eq(settledShares.userId, userId));
    await alertOwner(
      tx,
      userId,
      said('The payout address {name} was set for your account.', { name: address }),
      wallClock.now(),
    );
    await notifyUsers(tx, [userId]);
  });
}

/**
 * A signature does not show where its key is kept, and a lost key cannot report itself. So any wallet
 * of an account or a project may be a practice wallet, until it signs what those are never asked to.
 */
async function requirePayable(
  { db, chain }: Services,
  userId: string,
  { address, confirmation, signature }: Given,
): Promise<void> {
  const isContract = Object.values(chain.deployment).some((own) => sameAddress(`${own}`, address));
  if (isContract || BigInt(address) < LOWEST_WALLET) throw refuseField('address', 'not_payable');
  if (signature) {
    const signed = { address, message: payoutMessage(userId), signature: signature as Hex };
    if (await isSignedBy(chain, signed)) return;
    throw refuseField('signature', 'wrong_signature');
  }
  const uses =
    (await db.$count(users, eq(users.address, address))) ||
    (await db.$count(projects, eq(projects.wallet, address)));
  if (uses > 0) throw refuseField('address', 'may_be_practice_address');
  if (!sameAddress(confirmation, address)) throw refuseField('confirmation', 'addresses_differ');
}
