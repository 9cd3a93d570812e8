import { and, eq, gt, lt, or, sql } from 'drizzle-orm';
import type { ContestScore } from '#domain/api/types.ts';
import { contestScore, type ScoredWeek } from '#domain/scoring/contest-score.ts';
import { WEEK } from '#domain/time.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import { indexWeeks } from './tables.ts';

/** From the stored weeks of one subject, or of all. The result gives any one subject's. */
export async function readContestScores(
  db: Db,
  { startedAt, endedAt }: ContestRow,
  only?: number,
): Promise<(subjectId: number | null) => ContestScore> {
  const [from, to] = [startedAt.getTime(), endedAt.getTime()];
  const { subjectId, weekStart, score, counts, evidence } = indexWeeks;
  const isPartial = or(lt(weekStart, from), gt(weekStart, to - WEEK));
  const counted = sql<
    ScoredWeek['counted']
  >`case when ${isPartial} then ${evidence}->'counted'->'data' end`;
  const isInside = and(gt(weekStart, from - WEEK), lt(weekStart, to));
  const rows = await db
    .select({ subjectId, weekStart, score, counts, counted })
    .from(indexWeeks)
    .where(and(isInside, only === undefined ? undefined : eq(subjectId, only)))
    .orderBy(weekStart);
  const weeksOf = new Map<number | null, ScoredWeek[]>();
  for (const row of rows) weeksOf.set(row.subjectId, [...(weeksOf.get(row.subjectId) ?? []), row]);
  return (id) => contestScore(weeksOf.get(id) ?? [], { from, to });
}
