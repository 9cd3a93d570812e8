import { setTimeout as delay } from 'node:timers/promises';
import {
  type ContractFunctionParameters,
  decodeFunctionData,
  encodeFunctionResult,
  type Hex,
} from 'viem';
import { getterAbi as abi } from '#domain/abi/getter.ts';
import { sameAddress } from '#domain/points/staking.ts';
import type { Chain } from '#server/platform/chain/connect.ts';
import { atHead } from '#server/platform/chain/lag.ts';
import { readTogether } from '#server/platform/chain/read-together.ts';

/** The totals of about 120 pools, which is the most that a page asks for. */
const LONGEST_DATA = 8000;

/** Undefined for any call that is not a plain view of the contest's getters. */
export type GatherView = (call: unknown) => Promise<Hex> | undefined;

function viewIn({ deployment }: Chain, call: unknown): ContractFunctionParameters | undefined {
  const { to, data, ...rest } = Object(call);
  const address = [deployment.builderGetter, deployment.projectGetter].find(
    (getter) => typeof to === 'string' && sameAddress(getter, to),
  );
  if (!address || Object.keys(rest).length > 0 || !(data?.length < LONGEST_DATA)) return undefined;
  try {
    return { address, abi, ...decodeFunctionData({ abi, data }) };
  } catch {
    return undefined;
  }
}

/** Puts everyone's reads of the getters into one request, a few times a second at most. */
export function createViewGatherer(chain: Chain): GatherView {
  let gathering: { views: ContractFunctionParameters[]; answers: Promise<unknown[]> } | undefined;
  let nextAt = 0;

  async function send(views: ContractFunctionParameters[]): Promise<unknown[]> {
    await delay(Math.max(0, nextAt - performance.now()));
    gathering = undefined;
    nextAt = performance.now() + chain.sharedFor / 2;
    return atHead(chain, (blockNumber) => readTogether(chain, views, blockNumber));
  }

  return (call) => {
    const view = viewIn(chain, call);
    if (!view) return undefined;
    if (!gathering) {
      const views: ContractFunctionParameters[] = [];
      gathering = { views, answers: send(views) };
    }
    const place = gathering.views.push(view) - 1;
    return gathering.answers.then((answers) =>
      encodeFunctionResult({ ...view, result: answers[place] }),
    );
  };
}
