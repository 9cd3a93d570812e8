import { and, eq, type SQL, sql } from 'drizzle-orm';
import { type Db, notify } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { earlierWeeks, indexSubjects, indexWeeks } from './tables.ts';

type Whose = { userId: string } | { projectId: number };

/** Also after the contest's end. A turn that is under way can then freeze nothing. */
async function makeDue(tx: Db, whose: Whose, now: number): Promise<number | undefined> {
  const [subject] = await tx
    .update(indexSubjects)
    .set({ turn: sql`${indexSubjects.turn} + 1`, turnAt: now, retryAt: null, isAwaited: true })
    .where(
      'userId' in whose
        ? eq(indexSubjects.userId, whose.userId)
        : eq(indexSubjects.projectId, whose.projectId),
    )
    .returning();
  if (subject) await notify(tx, 'jobs');
  return subject?.id;
}

function isWeek(
  table: typeof indexWeeks | typeof earlierWeeks,
  id: number,
  start: number,
): SQL | undefined {
  return and(eq(table.subjectId, id), eq(table.weekStart, start));
}

/** Thaws a project's weeks, as its repositories have changed hands. */
export async function readAfresh(tx: Db, projectId: number, now: number): Promise<void> {
  const id = await makeDue(tx, { projectId }, now);
  if (!id) return;
  await tx.update(indexWeeks).set({ isFrozen: false }).where(eq(indexWeeks.subjectId, id));
  await tx.delete(earlierWeeks).where(eq(earlierWeeks.subjectId, id));
}

export async function readWeekAgain(
  tx: Db,
  whose: Whose,
  start: number,
  now: number,
): Promise<void> {
  const id = (await makeDue(tx, whose, now)) ?? 0;
  const [week] = await tx
    .select()
    .from(indexWeeks)
    .where(isWeek(indexWeeks, id, start));
  if (!week) throw refuseField('week_start', 'no_week_to_read');
  if (!week.isFrozen) return;
  await tx
    .insert(earlierWeeks)
    .values({ subjectId: id, weekStart: start, week })
    .onConflictDoNothing();
  await tx
    .update(indexWeeks)
    .set({ isFrozen: false })
    .where(isWeek(indexWeeks, id, start));
}

export async function putWeekBack(tx: Db, whose: Whose, start: number, now: number): Promise<void> {
  const id = (await makeDue(tx, whose, now)) ?? 0;
  const [earlier] = await tx
    .delete(earlierWeeks)
    .where(isWeek(earlierWeeks, id, start))
    .returning();
  if (!earlier) throw new ApiError(400, 'no_earlier_week');
  await tx
    .update(indexWeeks)
    .set(earlier.week)
    .where(isWeek(indexWeeks, id, start));
}

/** A builder's weeks follow their place to another account. */
export async function moveIndex(
  tx: Db,
  fromId: string,
  userId: string,
  now: number,
): Promise<void> {
  await tx.delete(indexSubjects).where(eq(indexSubjects.userId, userId));
  await tx.update(indexSubjects).set({ userId }).where(eq(indexSubjects.userId, fromId));
  await makeDue(tx, { userId }, now);
}
