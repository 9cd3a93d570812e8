import { eq } from 'drizzle-orm';
import type { Emission } from '#domain/points/staking.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { prepared } from '#server/platform/db/prepared.ts';
import { stakeTotals } from '#server/points/staking/tables.ts';
import { stageAt } from './contest-row.ts';
import { contests } from './tables.ts';

/** As of the last indexed block, so that lists need no answer from the chain. */
export async function readEmission(db: Db, now: number): Promise<Emission> {
  const row = onlyRow(
    await prepared(db, 'emission', () =>
      db
        .select({
          rate: contests.emissionRate,
          cap: contests.emissionCap,
          endedAt: contests.endedAt,
          weighted: stakeTotals.weighted,
        })
        .from(contests)
        .leftJoin(stakeTotals, eq(stakeTotals.id, contests.id)),
    ).execute(),
  );
  const rate = stageAt(row, now) === 'ended' ? 0n : row.rate;
  return { rate, cap: row.cap, weightedStake: row.weighted ?? 0n };
}
