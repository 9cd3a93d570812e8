import { formatEther, parseEther } from 'viem';
import { expect, it } from 'vitest';
import { type Credit, shareOf, sumOf } from '#domain/scoring/prizes.ts';

const earned = (credited: number): Credit => ({ credited, isFirm: false });
const firm = (credited: number): Credit => ({ credited, isFirm: true });
const sharesOf = (credits: Credit[], pool: bigint) =>
  credits.map((credit) => shareOf(sumOf([credit]), sumOf(credits), pool));

it.each([
  ['pays credit in full while the pool lasts', [earned(10), earned(20)], 30n, ['10', '20']],
  ['shares a smaller pool in proportion', [earned(10), earned(30)], 10n, ['2.5', '7.5']],
  ['rounds down to six decimals', [earned(1), earned(2)], 1n, ['0.333333', '0.666666']],
  ['pays firm credit first', [firm(60), earned(20), earned(60)], 100n, ['60', '10', '30']],
  ['has nothing to share once firm credit has it all', [firm(50), earned(5)], 50n, ['50', '0']],
  ['takes an empty pool, and no credit', [earned(0)], 0n, ['0']],
])('%s', (_, credits, pool, shares) => {
  expect(sharesOf(credits, pool).map((share) => formatEther(share))).toEqual(shares);
});

it.each([1n, 7n, 9_999n, 1_000_000_000n])('never passes a pool of %s, and wastes none', (pool) => {
  const credits = Array.from({ length: 500 }, (_, at) => earned(2 ** 31 - 1 - at * 4_000_037));
  const unpaid = parseEther(String(pool)) - sharesOf(credits, pool).reduce((a, b) => a + b);
  expect(unpaid).toBeGreaterThanOrEqual(0n);
  expect(unpaid).toBeLessThan(500n * parseEther('0.000001'));
});
