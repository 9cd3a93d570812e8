import { and, eq, gt } from 'drizzle-orm';
import { MINUTE } from '#domain/time.ts';
import { type Db, notify } from '#server/platform/db/database.ts';
import { bringForward } from '#server/platform/jobs/queue.ts';
import { jobs } from '#server/platform/jobs/tables.ts';
import { orderPoolSync, POOL_SYNC_JOB } from '#server/points/staking/pool-sync.ts';

/** How long a changed weight waits for others to share its transaction. */
export const GATHERING = 15 * MINUTE;

const notStarted = and(eq(jobs.kind, POOL_SYNC_JOB), eq(jobs.attempts, 0));

/** Joins the sync that is waiting, if any. The update locks it, so it cannot start before `tx` ends. */
export async function orderWeights(tx: Db, wallNow: number): Promise<void> {
  const latest = wallNow + GATHERING;
  if (!(await bringForward(tx, notStarted, latest))) await orderPoolSync(tx, latest);
}

/** Ends the wait. */
export async function hurryWeights(db: Db, wallNow: number): Promise<void> {
  const waiting = and(notStarted, gt(jobs.runAt, new Date(wallNow)));
  if (await bringForward(db, waiting, wallNow)) await notify(db, 'jobs');
}
