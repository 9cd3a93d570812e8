import { gt } from 'drizzle-orm';
import type { ChainEvent, Mirror } from '#server/platform/chain/events.ts';
import type { Clock } from '#server/platform/clock.ts';
import { compareStaking } from './compare.ts';
import { orderPoolSync } from './pool-sync.ts';
import { markStream, type Shifts } from './stream.ts';
import { countEntry, refreshTotals, refreshWeight } from './sums.ts';
import { ledger, streamMarks, weightChanges } from './tables.ts';

type Movement = Omit<typeof ledger.$inferInsert, 'block' | 'logIndex' | 'txHash' | 'minedAt'>;

function movementOf(event: ChainEvent): Movement | undefined {
  switch (event.eventName) {
    case 'Staked':
      return { type: 'stake', ...event.args };
    case 'Unstaked':
      return { type: 'unstake', ...event.args };
    case 'Claimed': {
      const { account, stakingReward, buildingReward } = event.args;
      return { type: 'claim', account, amount: stakingReward + buildingReward, buildingReward };
    }
    case 'Granted':
      // One of gas money alone is no movement of BP.
      if (event.args.amount === 0n) return undefined;
      return { type: 'grant', account: event.args.to, amount: event.args.amount };
    default:
      return undefined;
  }
}

export const stakingMirror = (wallClock: Clock): Mirror => ({
  async apply(tx, events) {
    const shifts: Shifts = new Map();
    const shift = ({ blockNumber, minedAt }: ChainEvent, by: bigint): void => {
      const change = (shifts.get(Number(blockNumber))?.change ?? 0n) + by;
      shifts.set(Number(blockNumber), { at: minedAt.getTime(), change });
    };
    for (const event of events) {
      const place = { block: Number(event.blockNumber), logIndex: event.logIndex };
      const movement = movementOf(event);
      if (movement) {
        const entry = {
          ...movement,
          ...place,
          txHash: event.transactionHash,
          minedAt: event.minedAt,
        };
        await tx.insert(ledger).values(entry);
        if (entry.target) shift(event, await countEntry(tx, entry, 1n));
      } else if (event.eventName === 'PoolOpened' || event.eventName === 'WeightSet') {
        await tx.insert(weightChanges).values({ ...event.args, ...place });
        shift(event, await refreshWeight(tx, event.args.kind, event.args.target));
      }
    }
    await markStream(tx, shifts);
    await refreshTotals(tx);
  },

  compare: compareStaking,

  async rewind(tx, block) {
    const entries = await tx.delete(ledger).where(gt(ledger.block, block)).returning();
    for (const entry of entries) await countEntry(tx, entry, -1n);
    await tx.delete(streamMarks).where(gt(streamMarks.block, block));
    const changes = await tx
      .delete(weightChanges)
      .where(gt(weightChanges.block, block))
      .returning();
    for (const { kind, target } of changes) await refreshWeight(tx, kind, target);
    if (changes.length > 0) await orderPoolSync(tx, wallClock.now());
    await refreshTotals(tx);
  },
});
