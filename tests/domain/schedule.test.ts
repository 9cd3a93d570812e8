import { expect, test } from 'vitest';
import {
  areSubmissionsClosed,
  isJudgingOpen,
  mayAnnounceWinners,
  nextDate,
  type Schedule,
} from '#domain/contest/schedule.ts';

const at = (time: number) => new Date(time).toISOString();
const FULL = { submissions_close_at: at(10), judging_starts_at: at(20), winners_at: at(30) };
const NONE = { submissions_close_at: null, judging_starts_at: null, winners_at: null };

const stateOf = (schedule: Schedule, now: number) => [
  areSubmissionsClosed(schedule, now),
  isJudgingOpen(schedule, now),
  mayAnnounceWinners(schedule, now),
  nextDate(schedule, now)?.at,
];

test('each date takes effect at its very moment', () => {
  expect([9, 10, 20, 30].map((now) => stateOf(FULL, now))).toEqual([
    [false, false, false, 10],
    [true, false, false, 20],
    [true, true, false, 30],
    [true, true, true, undefined],
  ]);
});

test('a date that is not set holds nothing back', () => {
  expect(stateOf(NONE, 15)).toEqual([false, true, true, undefined]);
  expect(stateOf({ ...NONE, winners_at: at(30) }, 15)).toEqual([false, true, false, 30]);
});
