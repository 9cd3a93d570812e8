import { eq } from 'drizzle-orm';
import { SECOND } from '../../domain/time.ts';
import type { Db } from '../db/database.ts';
import type { Services } from '../services.ts';
import { claimJob, type Job } from './queue.ts';
import { jobs } from './tables.ts';

/** A job runs at least once, so `run` must be safe to repeat. */
export interface JobHandler {
  run(payload: object): Promise<void>;
  /** Runs in the transaction that marks the job as failed for good. */
  giveUp(tx: Db, payload: object): Promise<void>;
}

/** Thrown by a job that no retry can mend. */
export class HopelessJobError extends Error {}

/** With pauses that double from one second, the last attempt comes after about 8.5 minutes. */
const MAX_ATTEMPTS = 10;

export async function runDueJobs(
  services: Services,
  handlers: Record<string, JobHandler>,
  stopping?: AbortSignal,
): Promise<void> {
  const { db, wallClock } = services;
  while (!stopping?.aborted) {
    const job = await claimJob(db, Object.keys(handlers), wallClock.now());
    const handler = job && handlers[job.kind];
    if (!job || !handler) return;
    try {
      await handler.run(job.payload);
      await db.delete(jobs).where(eq(jobs.id, job.id));
    } catch (error) {
      await recordFailure(services, job, handler, error);
    }
  }
}

async function recordFailure(
  { db, wallClock, log }: Services,
  job: Job,
  handler: JobHandler,
  error: unknown,
): Promise<void> {
  const lastError = String(error).replaceAll('\0', '').slice(0, 1000);
  const thisJob = eq(jobs.id, job.id);
  log.warn({ job: job.id, kind: job.kind, attempt: job.attempts, lastError }, 'A job failed');
  if (job.attempts < MAX_ATTEMPTS && !(error instanceof HopelessJobError)) {
    const runAt = new Date(wallClock.now() + 2 ** (job.attempts - 1) * SECOND);
    await db.update(jobs).set({ lastError, runAt }).where(thisJob);
    return;
  }
  await db.transaction(async (tx) => {
    const failedAt = new Date(wallClock.now());
    await tx.update(jobs).set({ lastError, failedAt }).where(thisJob);
    await handler.giveUp(tx, job.payload);
  });
}
