import { type Abi, type Address, getAddress, type Hex } from 'viem';
import attestationCode from '../../contracts/artifacts/Attestation.json' with { type: 'json' };
import getterCode from '../../contracts/artifacts/Getter.json' with { type: 'json' };
import pointsCode from '../../contracts/artifacts/Points.json' with { type: 'json' };
import stakingCode from '../../contracts/artifacts/Staking.json' with { type: 'json' };
import { attestationAbi } from '../../domain/abi/attestation.ts';
import { getterAbi } from '../../domain/abi/getter.ts';
import { pointsAbi } from '../../domain/abi/points.ts';
import { stakingAbi } from '../../domain/abi/staking.ts';
import { POOL_KIND } from '../../domain/staking.ts';
import { SECOND } from '../../domain/time.ts';
import { confirm } from './confirm.ts';
import type { Connection, Deployment } from './connect.ts';

interface Terms {
  rate: bigint;
  cap: bigint;
  endsAt: Date;
}

/** Deploys a contest's contracts and funds its rewards. */
export async function deploy(chain: Connection, { rate, cap, endsAt }: Terms): Promise<Deployment> {
  async function create(abi: Abi, code: { bytecode: string }, args: unknown[]): Promise<Address> {
    const hash = await chain.operator.deployContract({ abi, bytecode: code.bytecode as Hex, args });
    const { contractAddress } = await confirm(chain, hash);
    if (!contractAddress) throw new Error(`Transaction ${hash} created no contract.`);
    return getAddress(contractAddress);
  }

  const operator = chain.operator.account.address;
  const end = BigInt(Math.floor(endsAt.getTime() / SECOND));
  const firstBlock = Number(await chain.client.getBlockNumber()) + 1;
  const points = await create(pointsAbi, pointsCode, [operator]);
  const attestation = await create(attestationAbi, attestationCode, [operator]);
  const staking = await create(stakingAbi, stakingCode, [points, operator, rate, cap, end]);
  const builderGetter = await create(getterAbi, getterCode, [staking, POOL_KIND.builder]);
  const projectGetter = await create(getterAbi, getterCode, [staking, POOL_KIND.project]);
  const bound = await chain.operator.writeContract({
    address: points,
    abi: pointsAbi,
    functionName: 'bindStaking',
    args: [staking],
  });
  await confirm(chain, bound);
  return { points, attestation, staking, builderGetter, projectGetter, firstBlock };
}
