import type { ReplyOf } from '#domain/api/types.ts';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import { deployments } from '#server/operations/deployment/tables.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { enqueue, takeFailedJob } from '#server/platform/jobs/queue.ts';
import type { JobHandler } from '#server/platform/jobs/runner.ts';
import type { Services } from '#server/platform/services.ts';
import {
  countJobs,
  hasKey,
  readFailedJobs,
  readIndexerLag,
  readOperator,
} from '#server/platform/vitals/vitals.ts';
import { readChainHistory } from './chain-history.ts';

export async function readHealth(services: Services): Promise<ReplyOf<'GET /api/admin/health'>> {
  const { db, chain } = services;
  const [lag, operator] = await Promise.all([readIndexerLag(services), readOperator(services)]);
  const counts = await countJobs(db);
  const failures = await readFailedJobs(db, MAX_PAGE_SIZE);
  const [record] = await db.select().from(deployments);
  return {
    indexed_block: lag.indexedBlock,
    blocks_behind: lag.blocksBehind,
    operator:
      operator?.address ??
      chain.operator?.account.address ??
      onlyRow(await db.select().from(deployments)).operator,
    operator_gas: operator && String(operator.gas),
    has_operator_key: hasKey(services, operator),
    operator_named_by: operator?.organiser ?? null,
    ...(await readChainHistory(db)),
    disk_free_bytes: services.freeBytes?.() ?? null,
    backup: record
      ? { made_at: record.backedUpAt?.toISOString() ?? null, failure: record.backupFailure }
      : null,
    waiting_jobs: counts.reduce((sum, { waiting }) => sum + waiting, 0),
    failed_jobs: counts.reduce((sum, { failed }) => sum + failed, 0),
    latest_failures: failures.map(({ id, kind, failedAt, runAt, lastError }) => ({
      id,
      kind,
      failed_at: (failedAt ?? runAt).toISOString(),
      error: lastError ?? '',
    })),
  };
}

export async function requeueJob(
  tx: Db,
  handlers: Record<string, JobHandler>,
  id: number,
  wallNow: number,
): Promise<Deed> {
  const job = await takeFailedJob(tx, id);
  if (!job) return null;
  await handlers[job.kind]?.revive?.(tx, job.payload);
  await enqueue(tx, job.kind, job.payload, wallNow);
  return { action: 'job.retry', target: `${job.kind} ${id}` };
}
