import { count, desc, isNotNull, min, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { sameAddress } from '#domain/points/staking.ts';
import { SECOND } from '#domain/time.ts';
import { readIndexedBlock } from '../chain/checkpoints.ts';
import { readPowers } from '../chain/read-powers.ts';
import type { Db } from '../db/database.ts';
import type { Job } from '../jobs/queue.ts';
import { jobs } from '../jobs/tables.ts';
import type { Services } from '../services.ts';
import { withinDeadline } from './deadline.ts';

/** Well inside a scrape's usual ten seconds. */
const CHAIN_DEADLINE = 3 * SECOND;

interface IndexerLag {
  indexedBlock: number;
  /** Null while the chain is not answering. */
  blocksBehind: number | null;
}

interface OperatorVitals {
  /** Whom the contracts take. */
  address: Address;
  organiser: Address | undefined;
  /** In wei. */
  gas: bigint;
}

interface JobCount {
  kind: string;
  /** Due, running or waiting for another try. */
  waiting: number;
  failed: number;
  /** When the one that has waited longest fell due, or will. */
  nextRunAt: Date | null;
}

export async function readIndexerLag({ db, chain }: Services): Promise<IndexerLag> {
  const head = await withinDeadline(chain.client.getBlockNumber(), CHAIN_DEADLINE);
  const indexedBlock = await readIndexedBlock(db);
  const reached = Math.max(indexedBlock, chain.deployment.firstBlock - 1);
  return { indexedBlock, blocksBehind: head === null ? null : Math.max(0, Number(head) - reached) };
}

/** Null while the chain is not answering. */
export function readOperator({ chain }: Services): Promise<OperatorVitals | null> {
  const answer = readPowers(chain.client, chain.deployment).then(
    async ({ operator: address, organiser }) => ({
      address,
      organiser,
      gas: await chain.client.getBalance({ address }),
    }),
  );
  return withinDeadline(answer, CHAIN_DEADLINE);
}

export function hasKey({ chain }: Services, operator: OperatorVitals | null): boolean {
  const own = chain.operator?.account.address;
  return own !== undefined && sameAddress(own, operator?.address ?? own);
}

export function countJobs(db: Db): Promise<JobCount[]> {
  const isWaiting = sql`filter (where ${jobs.failedAt} is null)`;
  return db
    .select({
      kind: jobs.kind,
      waiting: sql`count(*) ${isWaiting}`.mapWith(Number),
      failed: count(jobs.failedAt),
      nextRunAt: sql`${min(jobs.runAt)} ${isWaiting}`.mapWith(jobs.runAt),
    })
    .from(jobs)
    .groupBy(jobs.kind);
}

/** Newest first. `lastError` holds no secret. */
export function readFailedJobs(db: Db, limit: number): Promise<Job[]> {
  return db
    .select()
    .from(jobs)
    .where(isNotNull(jobs.failedAt))
    .orderBy(desc(jobs.failedAt), desc(jobs.id))
    .limit(limit);
}
