import { desc, sql } from 'drizzle-orm';
import { accruedOver } from '#domain/points/staking.ts';
import { type ContestRow, readContestRow } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import { streamMarks } from './tables.ts';

type Mark = Omit<typeof streamMarks.$inferSelect, 'block'>;

/** By block, oldest first: when it was mined, and what it added to the weighted stake. */
export type Shifts = Map<number, { at: number; change: bigint }>;

function accruedAt(contest: ContestRow, mark: Mark | undefined, time: number): bigint {
  if (!mark) return 0n;
  const { emissionRate: rate, emissionCap: cap } = contest;
  return mark.accrued + accruedOver({ rate, cap, weightedStake: mark.weighted }, time - mark.at);
}

export async function markStream(tx: Db, shifts: Shifts): Promise<void> {
  if (shifts.size === 0) return;
  const contest = await readContestRow(tx);
  let [last] = await tx.select().from(streamMarks).orderBy(desc(streamMarks.block)).limit(1);
  for (const [block, shift] of shifts) {
    // The time of a recovered event is a guess.
    const at = Math.max(shift.at, last?.at ?? 0);
    const weighted = (last?.weighted ?? 0n) + shift.change;
    last = { block, at, weighted, accrued: accruedAt(contest, last, at) };
    await tx
      .insert(streamMarks)
      .values(last)
      .onConflictDoUpdate({ target: streamMarks.block, set: last });
  }
}

/** The stream's index at each of these times, in one query however long its history is. */
export async function readAccrued(db: Db, contest: ContestRow, times: number[]): Promise<bigint[]> {
  const rows = await db
    .select({
      time: sql`asked.moment`.mapWith(Number),
      at: sql`mark.at`.mapWith(Number),
      weighted: sql`mark.weighted`.mapWith(BigInt),
      accrued: sql`mark.accrued`.mapWith(BigInt),
    })
    .from(sql`unnest(${`{${times}}`}::text::bigint[]) asked (moment), lateral (
      select * from ${streamMarks} where at <= asked.moment order by at desc, block desc limit 1
    ) mark`);
  return times.map((time) =>
    accruedAt(
      contest,
      rows.find((row) => row.time === time),
      time,
    ),
  );
}
