import { getContract, type PublicClient } from 'viem';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { NOT_EXTENDED } from '#domain/refusals/console.ts';
import { deployments } from '#server/operations/deployment/tables.ts';
import type { Deployment } from '#server/platform/chain/connect.ts';
import { fromSeconds, inSeconds } from '#server/platform/chain/deploy.ts';
import type { CatchUp } from '#server/platform/chain/indexer.ts';
import { sendAsOperator } from '#server/platform/chain/operator.ts';
import { readPowers } from '#server/platform/chain/read-powers.ts';
import { refusalIn } from '#server/platform/chain/refusal.ts';
import { type Db, notify } from '#server/platform/db/database.ts';
import { enqueue } from '#server/platform/jobs/queue.ts';
import { HopelessJobError, type JobHandler } from '#server/platform/jobs/runner.ts';
import type { Services } from '#server/platform/services.ts';
import { readContestRow, updateContest } from '../contests/contest-row.ts';
import { readEnd } from './read-end.ts';

export const EXTEND_JOB = 'extend-contest';

/** `Points` may refuse to fund it. */
const EXTENSION_ABI = [...stakingAbi, ...pointsAbi] as const;

type Reason = keyof typeof NOT_EXTENDED;

const REASONS: Record<string, Reason> = {
  ContestEnded: 'end_has_passed',
  InvalidEmission: 'end_past_counting',
  SupplyExceeded: 'end_past_supply',
};

function whyRefused(error: unknown): Reason | undefined {
  return REASONS[refusalIn(error) ?? ''];
}

/** Asks the contracts, and sends nothing. */
export async function whyNotExtended(
  client: PublicClient,
  deployment: Deployment,
  end: Date,
): Promise<Reason | undefined> {
  const { operator, isFirstRelease } = await readPowers(client, deployment);
  if (isFirstRelease) return 'end_is_fixed';
  const staking = getContract({ address: deployment.staking, abi: EXTENSION_ABI, client });
  return staking.simulate.extend([inSeconds(end)], { account: operator }).then(
    () => undefined,
    (error) => whyRefused(error) ?? Promise.reject(error),
  );
}

/** The latest end that the contract ever had. Unlike `endsAt`, it outlasts an early end. */
export async function readFundedEnd(client: PublicClient, { staking }: Deployment): Promise<Date> {
  const { read } = getContract({ address: staking, abi: stakingAbi, client });
  const [start, budget, rate] = await Promise.all([read.startsAt(), read.budget(), read.rate()]);
  return fromSeconds(start + budget / rate);
}

/** The later of the ends that the file and the console ordered, until the contract has taken it. */
export async function readAwaitedEnd(db: Db): Promise<Date | undefined> {
  const [record] = await db.select().from(deployments);
  const { planned, isEarly } = await readEnd(db);
  const { orderedEnd } = await readContestRow(db);
  const ordered = new Date(Math.max(Number(record?.endsAt ?? 0), Number(orderedEnd ?? 0)));
  return !isEarly && ordered > planned ? ordered : undefined;
}

export async function queueExtension(tx: Db, wallNow: number): Promise<void> {
  if (await readAwaitedEnd(tx)) await enqueue(tx, EXTEND_JOB, {}, wallNow);
}

/** The job ends only when the indexer has moved the end, so a reorg cannot lose it unseen. */
export function extendJob(services: Services, catchUp: CatchUp): JobHandler {
  const { db, chain } = services;
  return {
    async run() {
      const end = await readAwaitedEnd(db);
      if (!end) return;
      if ((await readFundedEnd(chain.client, chain.deployment)) < end) await extend(services, end);
      await catchUp();
      if (await readAwaitedEnd(db)) throw new Error('The later end is not on the chain yet.');
    },
    giveUp: (tx) => notify(tx, 'contest'),
  };
}

async function extend(services: Services, end: Date): Promise<void> {
  await sendAsOperator(services, {
    address: services.chain.deployment.staking,
    abi: EXTENSION_ABI,
    functionName: 'extend',
    args: [inSeconds(end)],
  }).catch(async (error) => {
    const reason = whyRefused(error);
    if (!reason) throw error;
    // Or each start would order it again.
    await updateContest(services.db, { orderedEnd: null });
    throw new HopelessJobError(`The end was not moved: ${NOT_EXTENDED[reason]}.`);
  });
}
