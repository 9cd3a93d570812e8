import { expect, test } from 'vitest';
import { buildIndex, shownWeeks } from '#domain/build-index.ts';
import { hasGoneQuiet } from '#domain/scoring/quiet.ts';
import { trendOf } from '#domain/scoring/trend.ts';

test.each([
  ['level', [0, 50, 50, 50, 50, 50, 50, 50, 50]],
  ['rising', [0, 70, 50, 50, 50, 50, 50, 50, 50]],
  ['rising', [30]],
  ['falling', [0, 0, 50, 50, 50, 50, 50, 50, 50]],
  ['quiet', [0, 0, 0, 50, 50, 50, 50, 50, 50]],
  ['quiet', [0, 0, 0, 0, 0, 0, 0, 0, 50]],
  ['level', [5, 0, 0, 10]],
  ['idle', [0, 0, 0, 0, 0, 0, 0, 0, 0]],
  ['idle', []],
])('a pool is %s after %j, newest first', (trend, scores) => {
  expect(trendOf({ weeks: shownWeeks(scores), buildIndex: buildIndex(scores) })).toBe(trend);
  expect(hasGoneQuiet(scores)).toBe(trend === 'quiet');
});
