import {
  type Address,
  getContract,
  type PublicClient,
  toFunctionSelector,
  zeroAddress,
} from 'viem';
import { pointsAbi } from '#domain/abi/points.ts';
import type { Deployment } from './connect.ts';

interface Powers {
  operator: Address;
  /** The wallet that may name another operator, if any may. */
  organiser: Address | undefined;
  /** The contracts of 0.1.0 pay from their deployment, and keep their operator and their end. */
  isFirstRelease: boolean;
}

const PUSH4 = '63';
/** Looked for in the code, because nodes do not agree on how to say that a call reverted. */
const NAME_OPERATOR = PUSH4 + toFunctionSelector('nameOperator(address)').slice(2);

/** Who may do what to a contest's contracts. */
export async function readPowers(client: PublicClient, { points }: Deployment): Promise<Powers> {
  const { read, address } = getContract({ address: points, abi: pointsAbi, client });
  const [operator, code] = await Promise.all([read.operator(), client.getCode({ address })]);
  const isFirstRelease = !code?.includes(NAME_OPERATOR);
  const organiser = isFirstRelease ? zeroAddress : await read.organiser();
  return { operator, organiser: organiser === zeroAddress ? undefined : organiser, isFirstRelease };
}

export function whyOperatorStays({ isFirstRelease }: Powers): string {
  return isFirstRelease
    ? 'These contracts are from Buildstake 0.1.0, and cannot change their operator.'
    : 'These contracts were deployed with no organiser listed, so nobody can change their operator.';
}
