import { and, eq } from 'drizzle-orm';
import { type Address, keccak256, stringToHex } from 'viem';
import type { Db } from '#server/platform/db/database.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { payouts } from './tables.ts';

export const PAYOUT_JOB = 'payout';

export type Payout = Pick<typeof payouts.$inferSelect, 'id' | 'recipient' | 'amount' | 'gas'>;

/** Ordering the id of a failed payout tries it again, and still pays once at most. */
export async function orderPayout(
  tx: Db,
  payout: Payout & { isReward?: boolean },
  wallNow: number,
): Promise<void> {
  await tx
    .insert(payouts)
    .values({ ...payout, status: 'pending' })
    .onConflictDoUpdate({
      target: payouts.id,
      set: { status: 'pending', gas: payout.gas },
      setWhere: eq(payouts.status, 'failed'),
    });
  await tx
    .update(payouts)
    .set({ isOrdered: true, isReward: payout.isReward })
    .where(and(eq(payouts.id, payout.id), eq(payouts.isOrdered, false)));
  await enqueue(tx, PAYOUT_JOB, { id: payout.id }, wallNow);
}

/** By wallet, which outlasts an account that a restore has lost. */
export function rewardId(reason: string, wallet: Address): Payout['id'] {
  return keccak256(stringToHex(`${reason}:${wallet.toLowerCase()}`));
}

export const initialRewardId = (wallet: Address): Payout['id'] =>
  rewardId('initial reward', wallet);

/** BP that someone has earned, which is tried until it is paid. */
export function orderReward(tx: Db, reward: Omit<Payout, 'gas'>, wallNow: number): Promise<void> {
  return orderPayout(tx, { ...reward, gas: 0n, isReward: true }, wallNow);
}

export function reorderFailedRewards(db: Db, wallNow: number): Promise<void> {
  return db.transaction(async (tx) => {
    const failed = and(eq(payouts.isReward, true), eq(payouts.status, 'failed'));
    const rewards = await tx.select().from(payouts).where(failed);
    for (const reward of rewards) await orderPayout(tx, reward, wallNow);
  });
}
