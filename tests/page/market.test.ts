import { decodeFunctionData, encodeFunctionResult } from 'viem';
import { afterEach, expect, test, vi } from 'vitest';
import { getterAbi } from '#domain/abi/getter.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { readMarket, readPoolTotals } from '#src/chain/market.ts';

const [builders, projects, pool] = ['0x01', '0x02', '0xAb'].map((start) => start.padEnd(42, '3'));
const network = { chain_id: 97 };
const contest = {
  getter_contract: { address: builders, network },
  project_getter_contract: { address: projects, network },
};
const emission = {
  rate: 1n,
  cap: 2n,
  weightedStake: 3n,
  endsAt: 4n,
  paused: true,
  blockNumber: 6n,
  timestamp: 7n,
};

/** Reads each call by the ABI, and answers out of order, as a batch may. */
function answerWith(shape = (answer) => answer) {
  vi.stubGlobal('location', { origin: 'http://localhost' });
  vi.stubGlobal('fetch', async (_, { body }) => {
    const answers = JSON.parse(body).map(({ id, params: [{ to, data }] }) => {
      const { functionName, args } = decodeFunctionData({ abi: getterAbi, data });
      const own = to === builders ? 10n ** 30n : 5n;
      const result =
        { getEmission: emission, getTotalStakingAmount: own }[functionName] ??
        args[0].map((at) => BigInt(at) + own);
      return shape({ id, result: encodeFunctionResult({ abi: getterAbi, functionName, result }) });
    });
    return Response.json(answers.reverse());
  });
}
afterEach(() => void vi.unstubAllGlobals());

test('the market’s views are written and read as the ABI says', async () => {
  answerWith();
  expect(await readMarket(contest)).toEqual({
    tvl: 10n ** 30n + 5n,
    emission: { rate: 1n, cap: 2n, weightedStake: 3n },
    paused: true,
    block: 6,
  });
  expect(await readPoolTotals(contest, POOL_KIND.project, [pool, builders])).toEqual({
    totals: [BigInt(pool) + 5n, BigInt(builders) + 5n],
    block: 6,
  });
});

test.each([{ error: { code: -32005 } }, { result: '0x' }])(
  '%j is no total of zero',
  async (answer) => {
    answerWith(({ id }) => ({ id, ...answer }));
    await expect(readMarket(contest)).rejects.toThrow('The chain did not answer.');
  },
);
