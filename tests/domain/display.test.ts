import { expect, test } from 'vitest';
import { buildIndex, litCells, poolWeight } from '#domain/build-index.ts';
import { BP } from '#domain/points/staking.ts';
import {
  formatAge,
  formatAmount,
  formatCountdown,
  formatExactAmount,
  formatLongCountdown,
  formatMoment,
  formatSchedule,
  formatWait,
} from '#domain/text/display.ts';
import { DAY, HOUR, MINUTE, WEEK } from '#domain/time.ts';

test.each([
  [0n, '0.00'],
  [BP - 1n, '0.99'],
  [1150n * BP, '1,150.00'],
  [1_000_000n * BP - 1n, '999,999.99'],
  [1_000_000n * BP, '1.00M'],
  [1_289_999n * BP, '1.28M'],
])('%d wei shows as %s, rounded down', (wei, text) => {
  expect(formatAmount(wei)).toBe(text);
});

test('an exact amount never looks like thousands', () => {
  expect(formatExactAmount((1234n * BP) / 1000n)).toBe('1.2340');
  expect(formatExactAmount(1n)).toBe('0.000000000000000001');
});

test('a countdown reaches zero only when the time is up', () => {
  expect([DAY, HOUR + 1, 1, 0, -5].map(formatCountdown)).toEqual([
    '24 : 00 : 00',
    '01 : 00 : 01',
    '00 : 00 : 01',
    '00 : 00 : 00',
    '00 : 00 : 00',
  ]);
});

test('waits round up and ages round down', () => {
  expect([2 * HOUR - 1, 102 * MINUTE, 1].map(formatWait)).toEqual(['2h', '1h 42m', '1m']);
  expect([-HOUR, 13 * MINUTE - 1, DAY - 1, DAY].map(formatAge)).toEqual([
    'just now',
    '12 minutes ago',
    '23 hours ago',
    '1 day ago',
  ]);
});

test('the schedule names the week and what is left', () => {
  const at = (now: number) => formatSchedule(0, 12 * WEEK, now);
  expect([-13 * DAY, -HOUR, 0].map(at)).toEqual([
    'Starts in 13 days',
    'Starts in 1h',
    'Week 1 of 12 · ends in 84 days',
  ]);
  expect(at(60 * DAY)).toBe('Week 9 of 12 · ends in 24 days');
  expect(at(12 * WEEK - HOUR)).toBe('Week 12 of 12 · ends in 1h');
  expect(at(12 * WEEK)).toBe('Contest ended');
});

test('a long countdown shows its days', () => {
  expect([13 * DAY + HOUR, DAY - 1, HOUR].map(formatLongCountdown)).toEqual([
    '13 days, 01 : 00 : 00',
    '1 day, 00 : 00 : 00',
    '01 : 00 : 00',
  ]);
});

test('a moment names its time zone', () => {
  const moment = formatMoment(new Date(2027, 2, 1, 18).getTime());
  expect(moment).toMatch(/^Mar 1, 2027, 6:00\sPM [A-Z]{3}/);
});

test('the newest week weighs eight times the oldest', () => {
  expect(buildIndex([36, 0, 0, 0, 0, 0, 0, 0])).toBe(8);
  expect(buildIndex([0, 0, 0, 0, 0, 0, 0, 0, 36, 100])).toBe(1);
  expect(poolWeight(0)).toBe(1);
  expect([0, 0.01, 12.5, 12.51, 100].map(litCells)).toEqual([0, 1, 1, 2, 8]);
});
