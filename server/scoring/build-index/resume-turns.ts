import { and, gt, gte, sql } from 'drizzle-orm';
import { GRACE } from '#domain/scoring/index-weeks.ts';
import { WEEK } from '#domain/time.ts';
import type { Db } from '#server/platform/db/database.ts';
import { indexSubjects, indexWeeks } from './tables.ts';

/** Undoes the last turns, which may have been taken before a later end was known. */
export async function resumeTurns(tx: Db, formerEnd: number): Promise<void> {
  const { turn, turnAt } = indexSubjects;
  // With its number changed, a turn that is under way leaves its subject due.
  await tx
    .update(indexSubjects)
    .set({ turn: sql`${turn} + 1`, turnAt: sql`coalesce(${turnAt}, ${formerEnd})` });
  const { readAt, weekStart } = indexWeeks;
  await tx
    .update(indexWeeks)
    .set({ isFrozen: false })
    .where(and(gte(readAt, formerEnd), gt(weekStart, formerEnd - WEEK - GRACE)));
}
