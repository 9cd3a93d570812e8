import { and, eq, exists, isNull, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { Address } from 'viem';
import { stakingAbi } from '#domain/abi/staking.ts';
import { poolWeight } from '#domain/build-index.ts';
import { POOL_KIND, type PoolKind } from '#domain/points/staking.ts';
import { MINUTE } from '#domain/time.ts';
import { builders } from '#server/building/builders/tables.ts';
import { isClosed, projectPool, projects } from '#server/building/projects/tables.ts';
import { readContestRow, stageAt } from '#server/contest/contests/contest-row.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { CatchUp } from '#server/platform/chain/indexer.ts';
import { sendAsOperator } from '#server/platform/chain/operator.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import type { JobHandler } from '#server/platform/jobs/runner.ts';
import { jobs } from '#server/platform/jobs/tables.ts';
import type { Services } from '#server/platform/services.ts';
import { pools, weightChanges } from './tables.ts';

export const POOL_SYNC_JOB = 'pool-sync';

/** Pools in one transaction: a few million gas. */
const BATCH = 100;
/** What settling a pool's rewards may cost beyond an estimate made while none were due. */
const SETTLING_GAS = 25_000n;
const PAUSE_AFTER_GIVING_UP = 10 * MINUTE;

interface Change {
  kind: PoolKind;
  address: Address;
  weight: number;
  isOpen: boolean;
}

/** Call it in the transaction that adds a pool's owner, or changes their index or their ban. */
export function orderPoolSync(tx: Db, wallNow: number): Promise<void> {
  return enqueue(tx, POOL_SYNC_JOB, {}, wallNow);
}

/** Adds the rows of new pools, which stay empty until the indexer sees them open. */
export async function addPools(tx: Db, kind: PoolKind, addresses: Address[]): Promise<void> {
  const rows = addresses.map((address) => ({ kind, address }));
  await tx.insert(pools).values(rows).onConflictDoNothing();
}

/**
 * Opens pools and sets weights until the chain agrees with the database. The job carries no list:
 * it sends only what differs when it runs, so a crash, a repeat and a reorg all come to the same.
 */
export function poolSyncJob(services: Services, catchUp: CatchUp): JobHandler {
  const { wallClock } = services;
  return {
    atOnce: 100,

    run: () =>
      services.exclusively('pools', async () => {
        await catchUp();
        const changes = await readChanges(services);
        if (changes.length === 0) return;
        for (const batch of batchesOf(changes)) await send(services, batch);
        await catchUp();
        const sent = new Set(changes.map((change) => JSON.stringify(change)));
        if ((await readChanges(services)).some((change) => sent.has(JSON.stringify(change)))) {
          throw new Error('Some pools are not on the chain yet.');
        }
      }),

    // However long the operator is out of gas, one job stays to open the pools afterwards.
    async giveUp(tx) {
      // Two that gave up side by side would each count on the other.
      await lockUntilCommit(tx, POOL_SYNC_JOB);
      const waiting = await tx.$count(
        jobs,
        and(eq(jobs.kind, POOL_SYNC_JOB), isNull(jobs.failedAt)),
      );
      if (waiting === 0) await orderPoolSync(tx, wallClock.now() + PAUSE_AFTER_GIVING_UP);
    },
  };
}

/** Leaves in the database the many pools whose weight plainly is `poolWeight` of their index. */
function mayDiffer(banned: SQLWrapper, buildIndex: SQLWrapper): SQL {
  return sql`case when ${banned} then ${pools.weight} <> 0
    else abs(${pools.weight} - greatest(${buildIndex}, 1)) >= 0.5 end`;
}

/** After the contest's end nothing is emitted, so no weight is worth its gas. */
async function readChanges({ db, clock }: Services): Promise<Change[]> {
  const isOver = stageAt(await readContestRow(db), clock.now()) === 'ended';
  const opening = and(eq(weightChanges.kind, pools.kind), eq(weightChanges.target, pools.address));
  const isOpen = exists(db.select().from(weightChanges).where(opening)) as SQL<boolean>;
  const pool = { kind: pools.kind, address: pools.address, onChain: pools.weight, isOpen };
  const ofBuilders = await db
    .select({ ...pool, index: builders.buildIndex, banned: builders.banned })
    .from(builders)
    .innerJoin(users, eq(users.id, builders.userId))
    .innerJoin(pools, and(eq(pools.kind, POOL_KIND.builder), eq(pools.address, users.address)))
    .where(mayDiffer(builders.banned, builders.buildIndex));
  const ofProjects = await db
    .select({ ...pool, index: projects.buildIndex, banned: isClosed })
    .from(projects)
    .innerJoin(pools, projectPool)
    .where(mayDiffer(isClosed, projects.buildIndex));
  return [...ofBuilders, ...ofProjects].flatMap(({ index, banned, onChain, kind, ...rest }) => {
    const weight = banned ? 0 : poolWeight(index);
    return weight === onChain || (isOver && rest.isOpen)
      ? []
      : { ...rest, kind: kind as PoolKind, weight };
  });
}

/** The changes of one batch share a kind and a function of the contract. */
function* batchesOf(changes: Change[]): Generator<[Change, ...Change[]]> {
  for (const kind of Object.values(POOL_KIND)) {
    for (const isOpen of [false, true]) {
      const alike = changes.filter((change) => change.kind === kind && change.isOpen === isOpen);
      while (alike.length > 0) yield alike.splice(0, BATCH) as [Change, ...Change[]];
    }
  }
}

async function send(services: Services, batch: [Change, ...Change[]]): Promise<void> {
  const [{ kind, isOpen }] = batch;
  await sendAsOperator(
    services,
    {
      address: services.chain.deployment.staking,
      abi: stakingAbi,
      functionName: isOpen ? 'setWeights' : 'openPools',
      args: [kind, batch.map(({ address }) => address), batch.map(({ weight }) => weight)],
    },
    { extraGas: SETTLING_GAS * BigInt(batch.length), goesFirst: true },
  );
}
