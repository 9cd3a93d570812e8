import { sql } from 'drizzle-orm';
import { DAY, SECOND } from '#domain/time.ts';
import type { Clock } from '#server/platform/clock.ts';
import { type Db, notify, onlyRow } from '#server/platform/db/database.ts';
import { takeTurns } from '#server/platform/db/turns.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import type { LocalChain } from './local-chain.ts';
import { demoState } from './tables.ts';

const STALE_BLOCK_AGE = 15 * SECOND;
const FURTHEST_YEARS = 100;

/** The contest's clock in a demo, and the means to keep the chain in step with it. */
export interface DemoTime extends Clock {
  /** Takes up the saved offset. anvil forgets a jump when it restarts, so it is told again. */
  resume(): Promise<void>;
  advance(seconds: number): Promise<void>;
  /** Rewards grow only when a block is mined, and blocks take up room: so mine for a reader. */
  mineIfStale(): Promise<void>;
}

export function createDemoTime(db: Db, local: LocalChain, wallClock: Clock): DemoTime {
  const inTurn = takeTurns();
  let offset = 0;
  const now = (): number => wallClock.now() + offset;

  return {
    now,
    async resume() {
      offset = onlyRow(await db.select().from(demoState)).clockOffset;
      await local.mineAt(now());
    },
    advance: (seconds) =>
      inTurn('time', async () => {
        if (offset + seconds * SECOND > FURTHEST_YEARS * 365 * DAY) {
          throw refuseField('seconds', { code: 'too_far_ahead', years: FURTHEST_YEARS });
        }
        // Saved first: after a crash the chain can be brought forward to the clock, never back.
        const clockOffset = sql`${demoState.clockOffset} + ${seconds * SECOND}`;
        offset = onlyRow(await db.update(demoState).set({ clockOffset }).returning()).clockOffset;
        await local.mineAt(now());
        await notify(db, 'contest');
        await notify(db, 'chain');
      }),
    mineIfStale: () =>
      inTurn('time', async () => {
        const minedAt = Number((await local.controls.getBlock()).timestamp) * SECOND;
        if (now() - minedAt > STALE_BLOCK_AGE) await local.mineAt(now());
      }),
  };
}
