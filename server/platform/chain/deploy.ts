import {
  type Abi,
  type Address,
  encodeDeployData,
  encodeFunctionData,
  getContractAddress,
  type Hex,
  size,
  zeroAddress,
} from 'viem';
import attestationCode from '#contracts/artifacts/Attestation.json' with { type: 'json' };
import getterCode from '#contracts/artifacts/Getter.json' with { type: 'json' };
import pointsCode from '#contracts/artifacts/Points.json' with { type: 'json' };
import stakingCode from '#contracts/artifacts/Staking.json' with { type: 'json' };
import { attestationAbi } from '#domain/abi/attestation.ts';
import { getterAbi } from '#domain/abi/getter.ts';
import { pointsAbi } from '#domain/abi/points.ts';
import { stakingAbi } from '#domain/abi/staking.ts';
import { POOL_KIND, sameAddress } from '#domain/points/staking.ts';
import { SECOND } from '#domain/time.ts';
import { type Connection, type Deployment, operatorOf } from './connect.ts';
import { FORGETFUL_BOOK, type NonceBook, sendOnce } from './send-once.ts';

export interface EmissionTerms {
  rate: bigint;
  cap: bigint;
  /** One that has passed means the block of the deployment. */
  startsAt: Date;
  endsAt: Date;
}

interface Terms extends EmissionTerms {
  /** The wallet that may name another operator. */
  organiser: Address | undefined;
}

export const inSeconds = (time: Date): bigint => BigInt(Math.floor(time.getTime() / SECOND));
export const fromSeconds = (seconds: bigint): Date => new Date(Number(seconds) * SECOND);

const CONTRACTS = {
  points: { abi: pointsAbi as Abi, bytecode: pointsCode.bytecode as Hex },
  attestation: { abi: attestationAbi as Abi, bytecode: attestationCode.bytecode as Hex },
  staking: { abi: stakingAbi as Abi, bytecode: stakingCode.bytecode as Hex },
  builderGetter: { abi: getterAbi as Abi, bytecode: getterCode.bytecode as Hex },
  projectGetter: { abi: getterAbi as Abi, bytecode: getterCode.bytecode as Hex },
};

type ContractName = keyof typeof CONTRACTS;
export type DeployStep = ContractName | 'funding';
export const DEPLOY_STEPS = [...Object.keys(CONTRACTS), 'funding'] as DeployStep[];

/** What a deployment that may be interrupted keeps between runs. */
export interface Journal {
  firstBlock: number;
  bookFor(step: DeployStep): NonceBook;
  done?(step: DeployStep, address: Address): void;
}

/** A little over the truth. A node cannot estimate a step until those before it are mined. */
export function gasFor(step: DeployStep): bigint {
  const [perByte, perTransaction] = [216, 130_000];
  const bytes = step === 'funding' ? 0 : size(CONTRACTS[step].bytecode);
  return BigInt(perTransaction + perByte * bytes);
}

async function forgetfulJournal({ client }: Connection): Promise<Journal> {
  return {
    firstBlock: Number(await client.getBlockNumber()) + 1,
    bookFor: () => FORGETFUL_BOOK,
  };
}

/** Deploys a contest's contracts and funds its rewards, passing over what the journal has done. */
export async function deploy(
  chain: Connection,
  { rate, cap, startsAt, endsAt, organiser = zeroAddress }: Terms,
  kept?: Journal,
): Promise<Deployment> {
  const { client } = chain;
  const journal = kept ?? (await forgetfulJournal(chain));
  const operator = operatorOf(chain).account.address;
  const addressAt = (nonce: number): Address =>
    getContractAddress({ from: operator, nonce: BigInt(nonce) });

  let lastNonce = -1;
  /** Each step builds on those before it, so it is void if one of them had to be done again. */
  function bookFor(step: DeployStep): NonceBook {
    const book = journal.bookFor(step);
    return (book.nonce ?? -1) > lastNonce ? book : { ...book, nonce: undefined };
  }

  async function create(name: ContractName, args: unknown[]): Promise<Address> {
    lastNonce = await sendOnce(chain, bookFor(name), {
      data: encodeDeployData({ ...CONTRACTS[name], args }),
      async tookEffect(nonce, blockNumber) {
        const code = await client.getCode({ address: addressAt(nonce), blockNumber });
        // The key may have put something else there, such as an earlier release's contract.
        // Neither end of the code holds immutables.
        const ends = code && [code.slice(2, 258), code.slice(2).slice(-128)];
        return ends?.every((part) => CONTRACTS[name].bytecode.includes(part)) ?? false;
      },
    });
    journal.done?.(name, addressAt(lastNonce));
    return addressAt(lastNonce);
  }

  const period = [startsAt, endsAt].map(inSeconds);
  const points = await create('points', [operator, organiser]);
  const attestation = await create('attestation', [points]);
  const staking = await create('staking', [points, rate, cap, ...period]);
  const builderGetter = await create('builderGetter', [staking, POOL_KIND.builder]);
  const projectGetter = await create('projectGetter', [staking, POOL_KIND.project]);
  await sendOnce(chain, bookFor('funding'), {
    to: points,
    data: encodeFunctionData({ abi: pointsAbi, functionName: 'bindStaking', args: [staking] }),
    async tookEffect(_nonce, blockNumber) {
      const question = { address: points, abi: pointsAbi, functionName: 'staking' } as const;
      return !sameAddress(await client.readContract({ ...question, blockNumber }), zeroAddress);
    },
  });
  journal.done?.('funding', staking);
  const { firstBlock } = journal;
  return { points, attestation, staking, builderGetter, projectGetter, firstBlock };
}
