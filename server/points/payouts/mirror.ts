import { and, gt, ne, not } from 'drizzle-orm';
import { pointsAbi as abi } from '#domain/abi/points.ts';
import { formatExactAmount } from '#domain/text/display.ts';
import type { Mirror } from '#server/platform/chain/events.ts';
import type { Clock } from '#server/platform/clock.ts';
import { orderPayout } from './order.ts';
import { payouts } from './tables.ts';

/** Records every grant, ordered or not: after a restore, its id may be ordered again. */
export function payoutMirror(wallClock: Clock): Mirror {
  return {
    async apply(tx, events) {
      for (const event of events) {
        if (event.eventName !== 'Granted') continue;
        const { id, to: recipient, amount } = event.args;
        const paid = { status: 'paid', paidInBlock: Number(event.blockNumber) } as const;
        await tx
          .insert(payouts)
          .values({ id, recipient, amount, gas: 0n, isOrdered: false, ...paid })
          .onConflictDoUpdate({ target: payouts.id, set: paid });
      }
    },

    async compare(db, read, { points: address }) {
      const unpaid = await db.select().from(payouts).where(ne(payouts.status, 'paid'));
      const ids = unpaid.map(({ id }) => [id] as const);
      const isGranted = await read({ address, abi, functionName: 'granted' }, ids);
      return unpaid
        .filter((_, place) => isGranted[place])
        .map(({ id, recipient: to, amount }) => ({
          eventName: 'Granted',
          args: { id, to, amount },
          note: `${to} has been granted ${formatExactAmount(amount)} BP.`,
        }));
    },

    async rewind(tx, block) {
      const isLost = gt(payouts.paidInBlock, block);
      await tx.delete(payouts).where(and(isLost, not(payouts.isOrdered)));
      const lost = await tx
        .update(payouts)
        .set({ status: 'pending', paidInBlock: null })
        .where(isLost)
        .returning();
      for (const payout of lost) await orderPayout(tx, payout, wallClock.now());
    },
  };
}
