import { eq, sql } from 'drizzle-orm';
import { type Db, notify } from '#server/platform/db/database.ts';
import { indexSubjects, indexWeeks } from './tables.ts';

/** Thaws a project's weeks and makes it due, also after the contest's end. */
export async function readAfresh(tx: Db, projectId: number, now: number): Promise<void> {
  const [subject] = await tx
    .update(indexSubjects)
    .set({ turn: sql`${indexSubjects.turn} + 1`, turnAt: now, retryAt: null, isAwaited: true })
    .where(eq(indexSubjects.projectId, projectId))
    .returning();
  if (!subject) return;
  await tx.update(indexWeeks).set({ isFrozen: false }).where(eq(indexWeeks.subjectId, subject.id));
  await notify(tx, 'jobs');
}
