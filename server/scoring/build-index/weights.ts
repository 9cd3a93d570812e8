import { and, eq, gt, sql } from 'drizzle-orm';
import { MINUTE } from '#domain/time.ts';
import { type Db, notify } from '#server/platform/db/database.ts';
import { jobs } from '#server/platform/jobs/tables.ts';
import { orderPoolSync, POOL_SYNC_JOB } from '#server/points/staking/pool-sync.ts';

/** How long a changed weight waits for others to share its transaction. */
export const GATHERING = 15 * MINUTE;

const notStarted = and(eq(jobs.kind, POOL_SYNC_JOB), eq(jobs.attempts, 0));

/** Joins the sync that is waiting, if any. The update locks it, so it cannot start before `tx` ends. */
export async function orderWeights(tx: Db, wallNow: number): Promise<void> {
  const latest = wallNow + GATHERING;
  const runAt = sql`least(${jobs.runAt}, ${new Date(latest).toISOString()}::timestamptz)`;
  const joined = await tx.update(jobs).set({ runAt }).where(notStarted).returning();
  if (joined.length === 0) await orderPoolSync(tx, latest);
}

/** Ends the wait. */
export async function hurryWeights(db: Db, wallNow: number): Promise<void> {
  const runAt = new Date(wallNow);
  const hurried = await db
    .update(jobs)
    .set({ runAt })
    .where(and(notStarted, gt(jobs.runAt, runAt)))
    .returning();
  if (hurried.length > 0) await notify(db, 'jobs');
}
