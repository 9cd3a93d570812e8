import { and, eq, isNull, lte, type SQL, sql } from 'drizzle-orm';
import { MINUTE } from '#domain/time.ts';
import { type Db, notify } from '../db/database.ts';
import { jobs } from './tables.ts';

export type Job = typeof jobs.$inferSelect;

/** After this long, a job whose runner died is offered again. */
export const LEASE = MINUTE;

/** Call it in the transaction that makes the work necessary. */
export async function enqueue(tx: Db, kind: string, payload: object, now: number): Promise<void> {
  await tx.insert(jobs).values({ kind, payload, runAt: new Date(now) });
  await notify(tx, 'jobs');
}

/** The oldest that are due, oldest first. */
export async function claimJobs(db: Db, kind: string, most: number, now: number): Promise<Job[]> {
  const due = db
    .select({ id: jobs.id })
    .from(jobs)
    .where(and(isNull(jobs.failedAt), lte(jobs.runAt, new Date(now)), eq(jobs.kind, kind)))
    .orderBy(jobs.runAt, jobs.id)
    .limit(most)
    .for('update', { skipLocked: true });
  const claimed = await db
    .update(jobs)
    .set({ runAt: new Date(now + LEASE), attempts: sql`${jobs.attempts} + 1` })
    .where(sql`${jobs.id} = any(array(${due}))`)
    .returning();
  return claimed.sort((a, b) => a.id - b.id);
}

/** Matches nothing once another runner has taken the job over. */
export function heldAs({ id, attempts }: Job): SQL | undefined {
  return and(eq(jobs.id, id), eq(jobs.attempts, attempts));
}

/** Ends every lease and back-off. Only for a process that knows it is the sole runner. */
export async function releaseJobs(db: Db, now: number): Promise<void> {
  await db
    .update(jobs)
    .set({ runAt: new Date(now) })
    .where(isNull(jobs.failedAt));
}
