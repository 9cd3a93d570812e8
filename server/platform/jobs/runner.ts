import { SECOND } from '#domain/time.ts';
import { isChainOutage } from '../chain/outage.ts';
import type { Db } from '../db/database.ts';
import { isDatabaseOutage } from '../db/outage.ts';
import { describeError } from '../redact.ts';
import type { Services } from '../services.ts';
import { claimJobs, heldAs, type Job, LEASE } from './queue.ts';
import { jobs } from './tables.ts';

/** A job runs at least once, so `run` must be safe to repeat. */
export interface JobHandler {
  /** How many run side by side, if more than one. Those with equal payloads share a run. */
  atOnce?: number;
  run(payload: object): Promise<void>;
  /** Runs in the transaction that marks the job as failed for good. */
  giveUp(tx: Db, payload: object): Promise<void>;
  /** Undoes `giveUp`, in the transaction that queues the job again. */
  revive?(tx: Db, payload: object): Promise<void>;
}

/** Thrown by a job that no retry can mend. */
export class HopelessJobError extends Error {}

/** With pauses that double from one second, the last attempt comes after about 8.5 minutes. */
const MAX_ATTEMPTS = 10;
const PAUSE_IN_OUTAGE = 10 * SECOND;

/** Every kind side by side, and then whatever those have ordered. */
export async function runDueJobs(
  services: Services,
  handlers: Record<string, JobHandler>,
): Promise<void> {
  const ran = await Promise.all(Object.entries(handlers).map((of) => runJobsOf(services, ...of)));
  if (ran.includes(true)) await runDueJobs(services, handlers);
}

/** Runs the jobs of one kind until none is due. Resolves to whether there were any. */
export async function runJobsOf(
  services: Services,
  kind: string,
  handler: JobHandler,
  stopping?: AbortSignal,
): Promise<boolean> {
  const { db, wallClock, log } = services;
  let hasRun = false;
  while (!stopping?.aborted) {
    const claimed = await claimJobs(db, kind, handler.atOnce ?? 1, wallClock.now());
    if (claimed.length === 0) break;
    hasRun = true;
    const runs = new Map<string, Promise<void>>();
    const endings = claimed.map(async (job) => {
      const key = JSON.stringify(job.payload);
      const run = runs.get(key) ?? handler.run(job.payload);
      runs.set(key, run);
      try {
        await underLease(services, job, () => run);
        await db.delete(jobs).where(heldAs(job));
        log.info({ job: job.id, kind, attempt: job.attempts }, 'Finished a job');
      } catch (error) {
        await recordFailure(services, job, handler, error);
      }
    });
    await Promise.allSettled(endings);
    await Promise.all(endings);
  }
  return hasRun;
}

/** Renews the lease, so that a job may take any time and still have one runner. */
async function underLease(
  { db, wallClock }: Services,
  job: Job,
  work: () => Promise<void>,
): Promise<void> {
  let renewal: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    const runAt = new Date(wallClock.now() + LEASE);
    // If this fails, the lease may lapse and the job be repeated, which is safe.
    renewal = db
      .update(jobs)
      .set({ runAt })
      .where(heldAs(job))
      .catch(() => {});
  }, LEASE / 4);
  try {
    await work();
  } finally {
    clearInterval(timer);
    await renewal;
  }
}

async function recordFailure(
  { db, wallClock, log }: Services,
  job: Job,
  handler: JobHandler,
  error: unknown,
): Promise<void> {
  const lastError = describeError(error);
  const now = wallClock.now();
  log.warn({ job: job.id, kind: job.kind, attempt: job.attempts, lastError }, 'A job failed');
  // An outage is not the job's fault, so it uses up no attempt, however long it lasts.
  const isOutage = isChainOutage(error) || isDatabaseOutage(error);
  if (isOutage || (job.attempts < MAX_ATTEMPTS && !(error instanceof HopelessJobError))) {
    const runAt = new Date(now + (isOutage ? PAUSE_IN_OUTAGE : 2 ** (job.attempts - 1) * SECOND));
    const attempts = job.attempts - Number(isOutage);
    await db.update(jobs).set({ lastError, runAt, attempts }).where(heldAs(job));
    return;
  }
  await db.transaction(async (tx) => {
    const failure = { lastError, failedAt: new Date(now) };
    const marked = await tx.update(jobs).set(failure).where(heldAs(job)).returning();
    if (marked.length > 0) await handler.giveUp(tx, job.payload);
  });
}
