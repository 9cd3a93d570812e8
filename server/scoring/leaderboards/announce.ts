import { and, eq, inArray, isNotNull, isNull, lt, sql } from 'drizzle-orm';
import { WEEK } from '#domain/time.ts';
import { TOLD_AT_ONCE, tell } from '#server/people/notifications/tell.ts';
import { users } from '#server/people/profiles/tables.ts';
import { readCheckpoints } from '#server/platform/chain/checkpoints.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { indexSubjects } from '../build-index/tables.ts';
import { rankScouts } from '../scouts/ranking.ts';
import { isScoringBehind, readScoredWeeks } from '../scouts/score-weeks.ts';
import { scoredWeeks } from '../scouts/tables.ts';
import { readBoard } from './read-leaderboard.ts';

/** The chain and every pool have been read since `time`. One whose reading fails holds up nobody. */
async function isReadSince(db: Db, time: number): Promise<boolean> {
  const [indexed] = await readCheckpoints(db, 1);
  if (indexed?.minedAt && indexed.minedAt.getTime() < time) return false;
  const { readAt, retryAt, turnAt } = indexSubjects;
  const isAwaited = and(lt(readAt, time), isNull(retryAt), isNotNull(turnAt));
  return (await db.$count(indexSubjects, isAwaited)) === 0;
}

/** Tells scouts, and builders who scored, their rank in the week just past. It is safe to repeat. */
export async function announceRanks(services: Services, stopping?: AbortSignal): Promise<void> {
  const { db, clock, wallClock } = services;
  const now = clock.now();
  const week = (await readScoredWeeks(db)).findLast(({ isComplete }) => isComplete);
  if (!week || week.isAnnounced || now >= week.weekStart + 2 * WEEK) return;
  const { weekStart } = week;
  if (!(await isReadSince(db, weekStart + WEEK)) || (await isScoringBehind(db, now))) return;

  const scouts = await db
    .select({ address: sql<`0x${string}`>`account`, rank: sql<number>`rank` })
    .from(sql`(${rankScouts([weekStart])}) ranked`)
    .where(sql`place is not null`);
  const builders = await readBoard(services, 'builders', 'week', weekStart);
  const scoring = (await builders.between(0, builders.total)).filter(({ score }) => score > 0);
  const boards = [
    { board: 'scouts', rows: scouts, of: scouts.length },
    { board: 'builders', rows: scoring, of: builders.total },
  ] as const;

  for (const { board, rows, of } of boards) {
    for (let from = 0; from < rows.length; from += TOLD_AT_ONCE) {
      if (stopping?.aborted) return;
      const some = rows.slice(from, from + TOLD_AT_ONCE);
      const ranks = new Map(some.map(({ address, rank }) => [address.toLowerCase(), rank]));
      const people = await db
        .select({ userId: users.id, wallet: sql<string>`${users.address}` })
        .from(users)
        .where(
          inArray(
            users.address,
            some.map(({ address }) => address),
          ),
        );
      const notes = people.map(({ userId, wallet }) => ({
        userId,
        kind: 'rank' as const,
        cause: `${board}:${weekStart}`,
        at: now,
        values: { board, rank: ranks.get(wallet) ?? 0, of },
      }));
      await db.transaction((tx) => tell(tx, notes, wallClock.now()));
    }
  }
  await db
    .update(scoredWeeks)
    .set({ isAnnounced: true })
    .where(eq(scoredWeeks.weekStart, weekStart));
}
