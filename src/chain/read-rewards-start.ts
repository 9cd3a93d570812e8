import { readContract } from 'viem/actions';
import { stakingAbi as abi } from '#domain/abi/staking.ts';
import type { Contest } from '#domain/api/types.ts';
import { SECOND } from '#domain/time.ts';
import { clientFor } from './client.ts';

export async function readRewardsStart({ stake_contract }: Contest): Promise<number> {
  const { network, address } = stake_contract;
  const start = await readContract(clientFor(network), { address, abi, functionName: 'startsAt' });
  return Number(start) * SECOND;
}
