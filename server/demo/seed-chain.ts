import {
  type Address,
  encodeFunctionData,
  type Hex,
  keccak256,
  type LocalAccount,
  parseEther,
} from 'viem';
import { attestationAbi } from '#domain/abi/attestation.ts';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { BP, POOL_KIND, type PoolKind } from '#domain/points/staking.ts';
import { HOUR } from '#domain/time.ts';
import { claimArgs, signClaim } from '#server/building/attestations/sign-claim.ts';
import { ATTESTATION_KIND, builderSubject } from '#server/building/onboarding/attestations.ts';
import {
  type Chain,
  type Connection,
  type Deployment,
  operatorOf,
} from '#server/platform/chain/connect.ts';
import { deploy } from '#server/platform/chain/deploy.ts';
import { SAMPLE_PEOPLE } from './cast.ts';
import type { LocalChain } from './local-chain.ts';
import { type Call, createMiner } from './mine-together.ts';
import type { Plan, Pool } from './plan.ts';
import { deployments, guestbooksOf, visits } from './projects/guestbooks.ts';
import { ringCalls } from './seed-ring.ts';
import type { Terms } from './terms.ts';

/** What each funded person has left once their stakes are made. */
const SPARE = 1150n * BP;

/** Plays the contest's first weeks on an empty chain, as signed transactions. */
export async function seedChain(
  local: LocalChain,
  connection: Connection,
  plan: Plan,
  terms: Terms,
  now: number,
): Promise<Deployment> {
  const { builders, rounds } = plan;
  const start = terms.startedAt.getTime();
  const { address } = operatorOf(connection).account;
  await local.startOver(start);
  await local.controls.setBalance({ address, value: parseEther('1000000') });
  const { emissionRate: rate, emissionCap: cap, startedAt: startsAt, endedAt: endsAt } = terms;
  const [organiser] = terms.organisers;
  const deployment = await deploy(connection, { rate, cap, startsAt, endsAt, organiser });
  const chain = { ...connection, deployment };
  const projects = builders.flatMap((builder) => builder.projects);
  const mine = createMiner(local);

  for (const { project } of guestbooksOf(plan)) {
    await local.controls.setBalance({ address: project.account.address, value: parseEther('1') });
  }
  if (organiser) await local.controls.setBalance({ address: organiser, value: parseEther('1') });
  await local.controls.setAutomine(false);
  await mine(start + HOUR, await attestations(chain, plan, start + HOUR));
  await mine(start + 2 * HOUR, [
    opening(chain, POOL_KIND.builder, builders),
    opening(chain, POOL_KIND.project, projects),
    ...grants(chain, plan),
    ...deployments(plan),
  ]);
  for (const [round, stakes] of rounds.entries()) {
    const calls = stakes.map(({ scout, kind, pool, amount }): Call => {
      const args = [kind, pool.account.address, amount] as const;
      const data = encodeFunctionData({ abi: stakingAbi, functionName: 'stake', args });
      return { from: scout.account, to: chain.deployment.staking, data };
    });
    await mine(start + ((now - start) * (round + 1)) / (rounds.length + 1), [
      ...calls,
      ...visits(plan, round),
      ...ringCalls(plan, round, keyOf(chain), deployment),
    ]);
  }
  await local.controls.setAutomine(true);
  return chain.deployment;
}

const keyOf = (chain: Chain): LocalAccount => operatorOf(chain).account as LocalAccount;

function attestations(chain: Chain, { builders }: Plan, time: number): Promise<Call[]> {
  const kind = ATTESTATION_KIND.builder;
  return Promise.all(
    builders.map(async ({ account, githubId }) => {
      const claim = { to: account.address, kind, subject: builderSubject(githubId) };
      const args = claimArgs(await signClaim(chain, claim, time));
      const data = encodeFunctionData({ abi: attestationAbi, functionName: 'claim', args });
      return { from: keyOf(chain), to: chain.deployment.attestation, data };
    }),
  );
}

function opening(chain: Chain, kind: PoolKind, pools: Pool[]): Call {
  const data = encodeFunctionData({
    abi: stakingAbi,
    functionName: 'openPools',
    args: [kind, pools.map(({ account }) => account.address), pools.map(({ weight }) => weight)],
  });
  return { from: keyOf(chain), to: chain.deployment.staking, data, gas: 8_000_000n };
}

/** Enough for all the stakes that the wallet will make. */
export function grantTo(
  { rounds }: Plan,
  recipient: Address,
): { id: Hex; recipient: Address; amount: bigint } {
  const own = rounds.flat().filter(({ scout }) => scout.account.address === recipient);
  return {
    id: keccak256(recipient),
    recipient,
    amount: own.reduce((sum, s) => sum + s.amount, SPARE),
  };
}

function grants(chain: Chain, plan: Plan): Call[] {
  const { builders, scouts } = plan;
  const samples = builders.filter((b) =>
    SAMPLE_PEOPLE.some(({ username }) => username === b.username),
  );
  return [...scouts, ...samples].map(({ account: { address } }) => {
    const { id, amount } = grantTo(plan, address);
    const args = [id, address, amount] as const;
    const data = encodeFunctionData({ abi: pointsAbi, functionName: 'grant', args });
    return { from: keyOf(chain), to: chain.deployment.points, data, value: parseEther('1') };
  });
}
