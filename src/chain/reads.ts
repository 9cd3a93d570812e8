import { readContract } from 'viem/actions';
import type { getterAbi } from '#domain/abi/getter.ts';
import type { Contest } from '#domain/api/types.ts';
import { type Address, type Holdings, POOL_KIND } from '#domain/points/staking.ts';
import { SECOND } from '#domain/time.ts';
import { clientFor } from './client.ts';

function getters({ getter_contract: builder, project_getter_contract: project }: Contest) {
  return {
    client: clientFor(builder.network),
    builders: { address: builder.address, abi: builder.abi as typeof getterAbi },
    projects: { address: project.address, abi: project.abi as typeof getterAbi },
  };
}

export async function readHoldings(contest: Contest, wallet: Address): Promise<Holdings> {
  const { client, builders, projects } = getters(contest);
  const args = [wallet] as const;
  const [stakes, rewards, onBuilders, onProjects] = await Promise.all([
    readContract(client, { ...builders, functionName: 'getUserStakeStats', args }),
    readContract(client, { ...builders, functionName: 'getUserRewardStats', args }),
    readContract(client, { ...builders, functionName: 'getUserPositions', args }),
    readContract(client, { ...projects, functionName: 'getUserPositions', args }),
  ]);
  return {
    ...stakes,
    ...rewards,
    staked: stakes.totalBalance - stakes.available,
    nextClaimAt: Number(rewards.nextClaimAt) * SECOND,
    positions: [
      ...onBuilders.map((held) => ({ ...held, kind: POOL_KIND.builder })),
      ...onProjects.map((held) => ({ ...held, kind: POOL_KIND.project })),
    ],
  };
}
