import { gt } from 'drizzle-orm';
import { stakingAbi as abi } from '#domain/abi/staking.ts';
import { fromSeconds } from '#server/platform/chain/deploy.ts';
import type { Mirror } from '#server/platform/chain/events.ts';
import type { Clock } from '#server/platform/clock.ts';
import { type Db, notify } from '#server/platform/db/database.ts';
import { readContestRow, updateContest } from '../contests/contest-row.ts';
import { queueExtension } from './extend.ts';
import { endMoves } from './tables.ts';

/** Told the former end, in the transaction that moves the end to a later time. */
type OnExtended = (tx: Db, formerEnd: number) => Promise<void>;

/** Moves the contest's end, from which its stage and every deadline follow. */
export function endMirror(wallClock: Clock, onExtended: OnExtended): Mirror {
  /** Resolves to the end that it replaced. */
  async function moveEnd(tx: Db, endedAt: Date): Promise<Date> {
    const before = (await readContestRow(tx)).endedAt;
    await updateContest(tx, { endedAt });
    if (endedAt > before) await onExtended(tx, before.getTime());
    await notify(tx, 'contest');
    return before;
  }

  return {
    async apply(tx, events) {
      for (const event of events) {
        if (event.eventName !== 'EndedEarly' && event.eventName !== 'Extended') continue;
        const plannedEnd = await moveEnd(tx, fromSeconds(event.args.endsAt));
        const block = Number(event.blockNumber);
        await tx.insert(endMoves).values({ block, plannedEnd }).onConflictDoNothing();
      }
    },

    async compare(db, read, { staking: address }) {
      const [endsAt = 0n] = await read({ address, abi, functionName: 'endsAt' }, [[]]);
      const [end, { endedAt }] = [fromSeconds(endsAt), await readContestRow(db)];
      if (end.getTime() === endedAt.getTime()) return [];
      const eventName = end < endedAt ? 'EndedEarly' : 'Extended';
      return [{ eventName, args: { endsAt }, note: `The end is at ${end.toUTCString()}.` }];
    },

    async rewind(tx, block) {
      const lost = await tx.delete(endMoves).where(gt(endMoves.block, block)).returning();
      const [first] = lost.sort((a, b) => a.block - b.block);
      if (!first) return;
      await moveEnd(tx, first.plannedEnd);
      await queueExtension(tx, wallClock.now());
    },
  };
}
