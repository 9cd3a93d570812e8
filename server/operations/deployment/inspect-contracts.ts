import { getContract, type PublicClient } from 'viem';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { sameAddress } from '#domain/points/staking.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';

/** What is wrong with a contest's contracts as this node has them, if anything. */
export async function findContractFault(
  client: PublicClient,
  contest: ContestRow,
): Promise<string | undefined> {
  const { firstBlock, ...addresses } = contest.deployment;
  for (const [name, address] of Object.entries(addresses)) {
    if (!(await client.getCode({ address }))) return `There is no ${name} contract at ${address}.`;
  }
  const points = getContract({ address: addresses.points, abi: pointsAbi, client });
  const staking = getContract({ address: addresses.staking, abi: stakingAbi, client });
  const [bound, rate] = await Promise.all([points.read.staking(), staking.read.rate()]);
  if (!sameAddress(bound, addresses.staking)) return 'The rewards are not funded.';
  if (rate !== contest.emissionRate) return 'The staking contract is another contest’s.';
  return undefined;
}
