import { eq } from 'drizzle-orm';
import type { Db } from '../db/database.ts';
import { enqueue } from '../jobs/queue.ts';
import { payouts } from './tables.ts';

export const PAYOUT_JOB = 'payout';

export type Payout = Pick<typeof payouts.$inferSelect, 'id' | 'recipient' | 'amount' | 'gas'>;

/** Ordering the id of a failed payout tries it again, and still pays once at most. */
export async function orderPayout(tx: Db, payout: Payout, wallNow: number): Promise<void> {
  await tx
    .insert(payouts)
    .values({ ...payout, status: 'pending' })
    .onConflictDoUpdate({
      target: payouts.id,
      set: { status: 'pending', gas: payout.gas },
      setWhere: eq(payouts.status, 'failed'),
    });
  await enqueue(tx, PAYOUT_JOB, { id: payout.id }, wallNow);
}
