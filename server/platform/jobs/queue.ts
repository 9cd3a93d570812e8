import { and, eq, isNotNull, isNull, lte, type SQL, sql } from 'drizzle-orm';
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

/** Removes a job that has failed for good, and resolves to it. */
export async function takeFailedJob(tx: Db, id: number): Promise<Job | undefined> {
  const [job] = await tx
    .delete(jobs)
    .where(and(eq(jobs.id, id), isNotNull(jobs.failedAt)))
    .returning();
  return job;
}

export async function dropFailedJobs(tx: Db, kind: string): Promise<void> {
  await tx.delete(jobs).where(and(eq(jobs.kind, kind), isNotNull(jobs.failedAt)));
}

/** Makes the jobs that match due by `latest`, and says whether any did. It locks them. */
export async function bringForward(
  tx: Db,
  which: SQL | undefined,
  latest: number,
): Promise<boolean> {
  const runAt = sql`least(${jobs.runAt}, ${new Date(latest).toISOString()}::timestamptz)`;
  return (await tx.update(jobs).set({ runAt }).where(which).returning()).length > 0;
}
