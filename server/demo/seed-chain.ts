import {
  type Address,
  encodeFunctionData,
  type Hash,
  type Hex,
  keccak256,
  type LocalAccount,
  parseEther,
  parseGwei,
} from 'viem';
import { pointsAbi } from '../../domain/abi/points.ts';
import { stakingAbi } from '../../domain/abi/staking.ts';
import { BP, POOL_KIND } from '../../domain/staking.ts';
import { HOUR } from '../../domain/time.ts';
import { confirm } from '../chain/confirm.ts';
import type { Connection, Deployment } from '../chain/connect.ts';
import { deploy } from '../chain/deploy.ts';
import { SAMPLE_PEOPLE } from './cast.ts';
import type { LocalChain } from './local-chain.ts';
import type { Plan } from './plan.ts';
import type { Terms } from './terms.ts';

interface Call {
  from: LocalAccount;
  to: Address;
  data: Hex;
  value?: bigint;
  gas?: bigint;
}

/** What each funded person has left once their stakes are made. */
const SPARE = 1150n * BP;

/** Plays the contest's first weeks on an empty chain, as signed transactions. */
export async function seedChain(
  local: LocalChain,
  chain: Connection,
  { builders, scouts, rounds }: Plan,
  terms: Terms,
  now: number,
): Promise<Deployment> {
  const start = terms.startedAt.getTime();
  const operator = chain.operator.account as LocalAccount;
  await local.startOver(start);
  await local.controls.setBalance({ address: operator.address, value: parseEther('1000000') });
  const { emissionRate: rate, emissionCap: cap, endedAt: endsAt } = terms;
  const deployment = await deploy(chain, { rate, cap, endsAt });

  const openPools = encodeFunctionData({
    abi: stakingAbi,
    functionName: 'openPools',
    args: [
      POOL_KIND.builder,
      builders.map((b) => b.account.address),
      builders.map((b) => b.weight),
    ],
  });
  const samples = builders.filter((b) =>
    SAMPLE_PEOPLE.some(({ username }) => username === b.username),
  );
  const grants = [...scouts, ...samples].map(({ account: { address } }): Call => {
    const own = rounds.flat().filter(({ scout }) => scout.account.address === address);
    const args = [
      keccak256(address),
      address,
      own.reduce((sum, s) => sum + s.amount, SPARE),
    ] as const;
    const data = encodeFunctionData({ abi: pointsAbi, functionName: 'grant', args });
    return { from: operator, to: deployment.points, data, value: parseEther('1') };
  });

  await local.controls.setAutomine(false);
  await mineTogether(local, chain, start + HOUR, [
    { from: operator, to: deployment.staking, data: openPools, gas: 10_000_000n },
    ...grants,
  ]);
  for (const [round, stakes] of rounds.entries()) {
    const calls = stakes.map(({ scout, builder, amount }): Call => {
      const args = [POOL_KIND.builder, builder.account.address, amount] as const;
      const data = encodeFunctionData({ abi: stakingAbi, functionName: 'stake', args });
      return { from: scout.account, to: deployment.staking, data };
    });
    await mineTogether(
      local,
      chain,
      start + ((now - start) * (round + 1)) / (rounds.length + 1),
      calls,
    );
  }
  await local.controls.setAutomine(true);
  return deployment;
}

async function mineTogether(
  local: LocalChain,
  chain: Connection,
  time: number,
  calls: Call[],
): Promise<void> {
  const fees = { maxFeePerGas: parseGwei('10'), maxPriorityFeePerGas: 1n };
  const hashes: Hash[] = [];
  for (const { from, gas = 400_000n, ...call } of calls) {
    const nonce = await chain.client.getTransactionCount({
      address: from.address,
      blockTag: 'pending',
    });
    const signed = await from.signTransaction({
      ...call,
      ...fees,
      gas,
      nonce,
      chainId: chain.network.chain_id,
    });
    hashes.push(await chain.client.sendRawTransaction({ serializedTransaction: signed }));
  }
  await local.mineAt(time);
  for (const hash of hashes) await confirm(chain, hash);
}
