import type {
  Abi,
  Address,
  ContractFunctionArgs,
  ContractFunctionName,
  ContractFunctionParameters,
  ContractFunctionReturnType,
} from 'viem';
import type { Connection } from './connect.ts';
import { patiently } from './lag.ts';
import { isChainOutage } from './outage.ts';

/** Calls one view once for each list of arguments. */
export type ReadState = <const A extends Abi, Name extends ContractFunctionName<A, 'view'>>(
  view: { address: Address; abi: A; functionName: Name },
  argLists: ContractFunctionArgs<A, 'view', Name>[],
) => Promise<ContractFunctionReturnType<A, 'view', Name>[]>;

/** Their answers come back as a contract's code would, which may not pass 24 kB. */
const CALLS_A_REQUEST = 64;
const REQUESTS_AT_ONCE = 4;

/** Many views in few requests. It needs no contract on the chain. */
export async function readTogether(
  chain: Connection,
  calls: ContractFunctionParameters[],
  blockNumber: bigint | undefined,
): Promise<unknown[]> {
  const { client } = chain;
  async function readPart(contracts: ContractFunctionParameters[]): Promise<unknown[]> {
    const [first, second] = contracts;
    if (!first) return [];
    if (!second) return [await client.readContract({ ...first, blockNumber })];
    try {
      const whole = { deployless: true, batchSize: 0, allowFailure: false } as const;
      return await client.multicall({ ...whole, contracts, blockNumber });
    } catch (error) {
      if (isChainOutage(error)) throw error;
      const half = Math.ceil(contracts.length / 2);
      const early = await readPart(contracts.slice(0, half));
      return [...early, ...(await readPart(contracts.slice(half)))];
    }
  }

  const left = [...calls];
  const answers: unknown[] = [];
  while (left.length > 0) {
    const parts = Array.from({ length: REQUESTS_AT_ONCE }, () => left.splice(0, CALLS_A_REQUEST));
    answers.push(...(await Promise.all(parts.map(readPart))).flat());
  }
  return answers;
}

export function stateAt(chain: Connection, block: number): ReadState {
  return async (view, argLists) => {
    const answers: unknown[] = [];
    for (let done = 0; done < argLists.length; done = answers.length) {
      const calls = argLists
        .slice(done, done + CALLS_A_REQUEST * REQUESTS_AT_ONCE)
        .map((args) => ({ ...view, args }) as ContractFunctionParameters);
      answers.push(...(await patiently(chain, () => readTogether(chain, calls, BigInt(block)))));
    }
    return answers as never;
  };
}
