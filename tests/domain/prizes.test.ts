import { formatEther, parseEther } from 'viem';
import { expect, it } from 'vitest';
import { type Credit, shareOf, splitAmount, sumOf } from '#domain/scoring/prizes.ts';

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

it.each([
  [100, [1, 1, 1], ['33.333334', '33.333333', '33.333333']],
  [1, [1, 2], ['0.333333', '0.666667']],
  [1000, [0, 50, 30, 20], ['0', '500', '300', '200']],
  [0, [1, 1], ['0', '0']],
])('splits an award of %s as %j', (units, parts, amounts) => {
  expect(splitAmount(units, parts).map((amount) => formatEther(amount))).toEqual(amounts);
});

it('splits any award exactly, in six decimals, each within one of its due', () => {
  const step = parseEther('0.000001');
  for (const units of [1, 7, 9_999, 999_999_937, 1_000_000_000]) {
    for (let size = 1; size <= 21; size += 1) {
      const parts = Array.from({ length: size }, (_, at) => (at * size * 37 + 1) % 101);
      const whole = BigInt(parts.reduce((a, b) => a + b));
      const award = parseEther(String(units));
      const amounts = splitAmount(units, parts);
      expect(amounts.reduce((a, b) => a + b)).toBe(award);
      for (const [at, amount] of amounts.entries()) {
        const error = amount * whole - award * BigInt(parts[at]);
        expect([amount % step, error < step * whole && -error < step * whole]).toEqual([0n, true]);
      }
    }
  }
});
