import { and, eq, gt, sql } from 'drizzle-orm';
import { INDEX_WEEKS } from '#domain/build-index.ts';
import { WEEK } from '#domain/time.ts';
import { type Db, notify } from '#server/platform/db/database.ts';
import { indexSubjects, indexWeeks } from './tables.ts';

/** Thaws the weeks of a project's index and makes it due, also after the contest's end. */
export async function readAfresh(tx: Db, projectId: number, now: number): Promise<void> {
  const [subject] = await tx
    .update(indexSubjects)
    .set({ turn: sql`${indexSubjects.turn} + 1`, turnAt: now, retryAt: null, isAwaited: true })
    .where(eq(indexSubjects.projectId, projectId))
    .returning();
  if (!subject) return;
  const inIndex = gt(indexWeeks.weekStart, (subject.newestWeek ?? 0) - INDEX_WEEKS * WEEK);
  await tx
    .update(indexWeeks)
    .set({ isFrozen: false })
    .where(and(eq(indexWeeks.subjectId, subject.id), inIndex));
  await notify(tx, 'jobs');
}
