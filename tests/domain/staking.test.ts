import { expect, test } from 'vitest';
import { BP, DEFAULT_CAP, weeklyReward } from '#domain/points/staking.ts';
import { DAY } from '#domain/time.ts';

test('a week’s estimate stops at the contest’s end', () => {
  const emission = { rate: BP, cap: DEFAULT_CAP, weightedStake: 0n };
  const within = (left?: number) => weeklyReward(emission, 50, 1000n * BP, left);
  expect(within() / BP).toBe(57n);
  expect([within(30 * DAY), within(DAY), within(-DAY)]).toEqual([within(), within() / 7n, 0n]);
});
