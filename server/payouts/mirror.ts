import { eq, gt } from 'drizzle-orm';
import type { Mirror } from '../chain/events.ts';
import type { Clock } from '../clock.ts';
import { orderPayout } from './order.ts';
import { payouts } from './tables.ts';

export function payoutMirror(wallClock: Clock): Mirror {
  return {
    async apply(tx, events) {
      for (const event of events) {
        if (event.eventName !== 'Granted') continue;
        await tx
          .update(payouts)
          .set({ status: 'paid', paidInBlock: Number(event.blockNumber) })
          .where(eq(payouts.id, event.args.id));
      }
    },

    async rewind(tx, block) {
      const lost = await tx
        .update(payouts)
        .set({ status: 'pending', paidInBlock: null })
        .where(gt(payouts.paidInBlock, block))
        .returning();
      for (const payout of lost) await orderPayout(tx, payout, wallClock.now());
    },
  };
}
