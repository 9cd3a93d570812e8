import { desc, gt, sql } from 'drizzle-orm';
import { WEEK } from '#domain/time.ts';
import type { Mirror } from '#server/platform/chain/events.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ledger } from '#server/points/staking/tables.ts';
import { scoredWeeks } from './tables.ts';

async function outdateWeeksAfter(tx: Db, time: number): Promise<void> {
  await tx
    .update(scoredWeeks)
    .set({ stakeChanges: sql`${scoredWeeks.stakeChanges} + 1` })
    .where(gt(scoredWeeks.weekStart, time));
}

/** Marks the weeks whose stakes have changed. List it after the staking mirror. */
export const scoutMirror: Mirror = {
  async apply(tx, events) {
    // A stake adds nothing to the least that was held in the week under way.
    const reaches = events.flatMap(({ eventName, minedAt }) => {
      if (eventName === 'Staked') return minedAt.getTime() - 1;
      return eventName === 'Unstaked' ? minedAt.getTime() - WEEK : [];
    });
    if (reaches.length > 0)
      await outdateWeeksAfter(
        tx,
        reaches.reduce((a, b) => Math.min(a, b)),
      );
  },

  async rewind(tx) {
    const [lastKept] = await tx
      .select({ at: ledger.minedAt })
      .from(ledger)
      .orderBy(desc(ledger.block), desc(ledger.logIndex))
      .limit(1);
    await outdateWeeksAfter(tx, (lastKept?.at.getTime() ?? 0) - WEEK);
  },
};
