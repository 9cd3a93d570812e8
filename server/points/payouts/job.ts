import { and, eq, type SQL } from 'drizzle-orm';
import { pointsAbi } from '#domain/abi/points.ts';
import { notifyOwners } from '#server/people/profiles/notify-owners.ts';
import type { CatchUp } from '#server/platform/chain/indexer.ts';
import { sendAsOperator } from '#server/platform/chain/operator.ts';
import { refusalIn } from '#server/platform/chain/refusal.ts';
import { HopelessJobError, type JobHandler } from '#server/platform/jobs/runner.ts';
import type { Services } from '#server/platform/services.ts';
import type { Payout } from './order.ts';
import { payouts } from './tables.ts';

function stillPending(payload: object): SQL | undefined {
  return and(eq(payouts.id, (payload as Pick<Payout, 'id'>).id), eq(payouts.status, 'pending'));
}

/** The job ends only when the indexer has seen the grant, so no crash can lose a payout. */
export function payoutJob(services: Services, catchUp: CatchUp): JobHandler {
  const { db } = services;
  return {
    atOnce: 100,

    async run(payload) {
      const [payout] = await db.select().from(payouts).where(stillPending(payload));
      if (!payout) return;
      await sendGrant(services, payout);
      await catchUp();
      if ((await db.$count(payouts, stillPending(payload))) > 0) {
        throw new Error(`Grant ${payout.id} is not on the chain yet.`);
      }
    },

    async giveUp(tx, payload) {
      const failed = { status: 'failed' } as const;
      const rows = await tx.update(payouts).set(failed).where(stillPending(payload)).returning();
      await notifyOwners(
        tx,
        rows.map(({ recipient }) => recipient),
      );
    },

    async revive(tx, payload) {
      const { id } = payload as Pick<Payout, 'id'>;
      const failed = and(eq(payouts.id, id), eq(payouts.status, 'failed'));
      await tx.update(payouts).set({ status: 'pending' }).where(failed);
    },
  };
}

/** Sends nothing if an earlier attempt turns out to have paid. */
async function sendGrant(services: Services, payout: Payout): Promise<void> {
  try {
    await sendAsOperator(services, {
      address: services.chain.deployment.points,
      abi: pointsAbi,
      functionName: 'grant',
      args: [payout.id, payout.recipient, payout.amount],
      value: payout.gas,
    });
  } catch (error) {
    const refusal = refusalIn(error);
    if (refusal === 'AlreadyGranted') return;
    throw refusal ? new HopelessJobError(`Points refused the grant: ${refusal}`) : error;
  }
}
