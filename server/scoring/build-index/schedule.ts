import { and, desc, eq, isNull, lte, not, or, sql } from 'drizzle-orm';
import { DAY, HOUR } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { isSubmitted, isUndeleted, projects } from '#server/building/projects/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { indexSubjects, type Subject } from './tables.ts';

const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;
const ENROLLED_AT_ONCE = 1000;

/**
 * Takes in the builders who joined and the projects that were submitted since the last call.
 * A ban or a withdrawal can be undone, so only those who have left for good are not read.
 */
export async function enrol(db: Db, now: number): Promise<void> {
  const newBuilders = await db
    .select({ userId: builders.userId })
    .from(builders)
    .leftJoin(indexSubjects, eq(indexSubjects.userId, builders.userId))
    .where(and(not(builders.hasLeft), isNull(indexSubjects.id)))
    .orderBy(builders.id)
    .limit(ENROLLED_AT_ONCE);
  const newProjects = await db
    .select({ projectId: projects.id })
    .from(projects)
    .leftJoin(indexSubjects, eq(indexSubjects.projectId, projects.id))
    .where(and(isSubmitted, isUndeleted, isNull(indexSubjects.id)))
    .orderBy(projects.id)
    .limit(ENROLLED_AT_ONCE);
  const rows = [...newBuilders, ...newProjects].map((who) => ({
    ...who,
    enrolledAt: now,
    turnAt: now,
  }));
  if (rows.length > 0) await db.insert(indexSubjects).values(rows).onConflictDoNothing();
}

/** Whoever is awaited, then whoever has not just failed, then whoever has been due for longest. */
export async function nextDue({ db, clock, wallClock }: Services): Promise<Subject | undefined> {
  const { turnAt, retryAt, isAwaited, id } = indexSubjects;
  const [subject] = await db
    .select()
    .from(indexSubjects)
    .where(and(lte(turnAt, clock.now()), or(isNull(retryAt), lte(retryAt, wallClock.now()))))
    .orderBy(desc(isAwaited), sql`${retryAt} nulls first`, turnAt, id)
    .limit(1);
  return subject;
}

export async function isAnyDueBy(db: Db, time: number): Promise<boolean> {
  const due = and(lte(indexSubjects.turnAt, time), isNull(indexSubjects.retryAt));
  return (await db.$count(indexSubjects, due)) > 0;
}

/**
 * Each subject has its own time of day; steps of the golden ratio spread any number of them evenly.
 * The last turn falls at the contest's end, and none follows it.
 */
export function nextTurnAt({ id }: Subject, now: number, endedAt: number): number | null {
  if (now >= endedAt) return null;
  const timeOfDay = Math.floor(((id * GOLDEN_RATIO) % 1) * DAY);
  const slot = Math.ceil((now + HOUR - timeOfDay) / DAY) * DAY + timeOfDay;
  return Math.min(slot, now + DAY, endedAt);
}
