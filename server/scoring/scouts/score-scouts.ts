import { eq, sql } from 'drizzle-orm';
import type { BoardPeriod } from '#domain/api/types.ts';
import { users } from '#server/people/profiles/tables.ts';
import { type Db, notify, onlyRow } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { isRankedScout, rankScouts } from './ranking.ts';
import { readScoredWeeks, scoreWeeks } from './score-weeks.ts';
import { scoutBoards, scoutPlaces } from './tables.ts';

/** Numbers each board again whose points have changed, or whose set of ranked people has. */
async function placeScouts(db: Db): Promise<void> {
  const all = await readScoredWeeks(db);
  const complete = all.filter(({ isComplete }) => isComplete);
  const boards: [BoardPeriod, typeof all, typeof all][] = [
    ['overall', complete, complete.slice(0, -1)],
    ['week', all.slice(-1), all.slice(-2, -1)],
  ];
  const stored = await db.select().from(scoutBoards);
  if (all.length + stored.length === 0) return;
  const sum = sql<string>`sum(hashtextextended(${users.address}, 0))::text`;
  const ranked = onlyRow(await db.select({ sum }).from(users).where(isRankedScout)).sum;
  const startsOf = (weeks: typeof all): number[] => weeks.map(({ weekStart }) => weekStart);

  for (const [period, weeks, before] of boards) {
    const basis = [
      ranked,
      ...[...weeks, ...before].map((week) => `${week.weekStart} ${week.basis}`),
    ].join();
    if (stored.some((board) => board.period === period && board.basis === basis)) continue;
    const board = { period, basis, weekStart: weeks.at(-1)?.weekStart ?? null };
    const ranks = rankScouts(startsOf(weeks), startsOf(before));
    await db.transaction(async (tx) => {
      await tx.delete(scoutPlaces).where(eq(scoutPlaces.period, period));
      await tx.insert(scoutPlaces).select(sql`select ${period}::text, * from (${ranks}) placed`);
      await tx
        .insert(scoutBoards)
        .values(board)
        .onConflictDoUpdate({ target: scoutBoards.period, set: board });
      await notify(tx, 'market');
    });
  }
}

/** Brings the scouts' points and boards up to date. With nothing to do, it writes nothing. */
export function scoreScouts(services: Services, stopping?: AbortSignal): Promise<void> {
  const { db, clock } = services;
  return services.exclusively('scouts', async () => {
    await scoreWeeks(db, clock.now(), stopping);
    if (!stopping?.aborted) await placeScouts(db);
  });
}
