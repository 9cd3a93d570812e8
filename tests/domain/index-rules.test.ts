import { describe, expect, test } from 'vitest';
import { buildIndex } from '#domain/build-index.ts';
import { contestScore } from '#domain/scoring/contest-score.ts';
import { INDEX_RULES, type IndexCounts, scoreWeek } from '#domain/scoring/index-rules.ts';
import { indexWeeksAt, weekStartOf } from '#domain/scoring/index-weeks.ts';
import type { Commit, Person, Pull, Scope, WeekOfWork } from '#domain/scoring/index-work.ts';
import { judgeWeek } from '#domain/scoring/judge-week.ts';
import { nextSteps } from '#domain/scoring/next-steps.ts';
import { DAY, dateOf, MINUTE, WEEK } from '#domain/time.ts';

const MONDAY = Date.UTC(2030, 0, 7);
const person = (id: number | null, login: string, isBot = false): Person => ({ id, login, isBot });
const [FERN, MATE, GUEST] = [person(1, 'fern'), person(2, 'mate'), person(3, 'guest')];
const BOT = person(4, 'tidy[bot]', true);
const PROJECT: Scope = { teamIds: [1, 2], guestIn: [], until: MONDAY + WEEK };
const BUILDER: Scope = { ...PROJECT, builderId: 1 };

const WORK = { title: 'Glaze', source: 'fern/kiln', url: null, at: MONDAY, author: FERN };
const pull = (more: Partial<Pull> = {}): Pull => ({ ...WORK, ...more });

function commit(at: number, more: Partial<Commit> = {}): Commit {
  return { ...WORK, at, sha: String(at), isMerge: false, isInherited: false, ...more };
}

function judge(week: Partial<WeekOfWork>, scope = BUILDER) {
  const none = { commits: [], pulls: [], releases: [], checks: [], callers: [] };
  const { counts, leftOut } = judgeWeek({ ...none, ...week }, scope);
  return { ...counts, ...scoreWeek(counts), reasons: leftOut.map(({ note }) => note) };
}

describe('scores', () => {
  test('a worked week: 19.36 + 9.49, 8.66 + 10 + 0, and 6 + 3.16 + 3.54', () => {
    const counts = {
      commit_days: 3,
      merged_pulls: 2,
      approved_pulls: 1,
      checks_passed: 1,
      releases: 0,
    };
    const impact = { callers: 8, returning_callers: 2, outside_contributors: 1 };
    expect(scoreWeek({ ...counts, ...impact })).toEqual({
      effort: 28.85,
      quality: 18.66,
      impact: 12.7,
      score: 60.21,
    });
  });

  test.each([1, 1000])('%i times the full counts earn 100 and no more', (times) => {
    const counts = Object.fromEntries(
      INDEX_RULES.parts.map((rule) => [rule.count, rule.full * times]),
    );
    expect(scoreWeek(counts as IndexCounts)).toEqual({
      effort: 40,
      quality: 30,
      impact: 30,
      score: 100,
    });
  });

  test('the index weighs the newest week eight times the oldest', () => {
    expect(buildIndex([60.21, 40, 0, 0, 0, 0, 0, 72])).toBe(23.16);
  });

  test('work shows in the index at once, and idleness when its week ends', () => {
    const steady = Array(8).fill(45);
    const indexWith = (...latest: number[]) => buildIndex([...latest, ...steady]);
    expect([indexWith(0), indexWith(20), indexWith(45)]).toEqual([45, 45, 45]);
    expect([indexWith(54), indexWith(0, 0)]).toEqual([47, 35]);
  });

  test('weeks turn on Monday at midnight UTC', () => {
    expect([weekStartOf(MONDAY - 1), weekStartOf(MONDAY)]).toEqual([MONDAY - WEEK, MONDAY]);
    expect(indexWeeksAt(MONDAY + DAY).at(-1)).toBe(MONDAY - 8 * WEEK);
  });
});

describe('what counts', () => {
  test('a hundred commits in a day earn what one does', () => {
    const commits = Array.from({ length: 100 }, (_, n) => commit(MONDAY + n * MINUTE));
    expect(judge({ commits })).toMatchObject({ commit_days: 1, score: 11.18 });
    expect(judge({ commits: [commit(MONDAY + DAY - 1), commit(MONDAY + DAY)] }).commit_days).toBe(
      2,
    );
  });

  test.each<[string, Partial<Commit>]>([
    ['Made by a bot, tidy[bot]', { author: BOT }],
    ['It changes no file', { isEmpty: true }],
    ['Its files were first in giant/engine', { copyOf: 'giant/engine' }],
    ['A merge commit', { isMerge: true }],
    ['Inherited from a repository that this one forks', { isInherited: true }],
    ['Dated after the time that was read', { at: MONDAY + WEEK + 1 }],
  ])('nobody earns from this: %s', (reason, more) => {
    for (const scope of [BUILDER, PROJECT]) {
      expect(judge({ commits: [commit(MONDAY, more)] }, scope)).toMatchObject({
        score: 0,
        reasons: [reason],
      });
    }
  });

  test('a pushed clone earns a project only its team’s commits from before it was made', () => {
    const commits = [MATE, GUEST, person(null, 'nobody')].map((author, day) =>
      commit(MONDAY + day * DAY, { author, isOlderThanRepo: true }),
    );
    expect(judge({ commits }, PROJECT)).toMatchObject({
      commit_days: 1,
      reasons: ['nobody', 'guest'].map(
        (name) => `Older than the repository, and by someone outside the team, ${name}`,
      ),
    });
  });

  test('no work from before a repository’s release earns the next project anything', () => {
    const scope = { ...PROJECT, releasedAt: new Map([[WORK.source, MONDAY + 1]]) };
    const week = { commits: [commit(MONDAY)], pulls: [pull({ author: GUEST })], releases: [WORK] };
    expect(judge(week, scope)).toMatchObject({
      score: 0,
      reasons: Array(3).fill('From before another project released this repository'),
    });
  });

  test('a commit in two repositories counts in one', () => {
    const commits = [commit(MONDAY), commit(MONDAY, { source: 'fern/copy' })];
    expect(judge({ commits }).reasons).toEqual(['The same commit counts in another repository']);
  });

  test('a project earns from anyone’s work, and a builder from their own', () => {
    const commits = [
      commit(MONDAY, { author: MATE }),
      commit(MONDAY + DAY, { author: person(null, 'x') }),
    ];
    const week = {
      commits,
      pulls: [pull({ author: MATE })],
      releases: [{ ...WORK, author: MATE }],
    };
    expect(judge(week, PROJECT)).toMatchObject({ commit_days: 2, merged_pulls: 1, releases: 1 });
    expect(judge(week).score).toBe(0);
  });

  test('a co-author earns the day by their id, or by their login where a trailer has none', () => {
    const daysAs = (id: number | null, login: string, builderId = 1) => {
      const commits = [commit(MONDAY, { author: MATE, coAuthors: [{ id, login }] })];
      return judge({ commits }, { ...BUILDER, builderId, builderLogin: 'fern' }).commit_days;
    };
    expect([daysAs(1, 'old-name'), daysAs(null, 'Fern')]).toEqual([1, 1]);
    expect([daysAs(9, 'fern'), daysAs(null, 'frond'), daysAs(0, 'x', 0)]).toEqual([0, 0, 0]);
  });

  test('an approval must come from another person', () => {
    const pulls = [[FERN], [BOT], [], [BOT, MATE]].map((approvers) => pull({ approvers }));
    expect(judge({ pulls })).toMatchObject({ merged_pulls: 4, approved_pulls: 1 });
  });

  test('an outside contributor is counted once, and is neither a teammate nor a bot', () => {
    const pulls = [GUEST, GUEST, MATE, BOT].map((author) => pull({ author }));
    expect(judge({ pulls })).toMatchObject({ outside_contributors: 1, merged_pulls: 0 });
    expect(judge({ pulls }, { ...BUILDER, guestIn: ['fern/kiln'] }).score).toBe(0);
  });

  test('the team’s calls to its own contract earn nothing', () => {
    const callers = [true, true, false].map((isTeam) => ({ ...WORK, isTeam, isReturning: true }));
    const reasons = ['One of the team', 'One of the team'];
    expect(judge({ callers })).toMatchObject({ callers: 1, returning_callers: 1, reasons });
  });
});

/** As it is stored, with a commit on each of these days. */
function weekWith(week: number, days: number[], more: Partial<WeekOfWork> = {}) {
  const weekStart = MONDAY + week * WEEK;
  const commits = days.map((day) => commit(weekStart + day * DAY));
  const work = { commits, pulls: [], releases: [], checks: [], callers: [], ...more };
  const { counts, counted } = judgeWeek(work, { ...BUILDER, until: weekStart + WEEK });
  return { weekStart, counts, counted, ...scoreWeek(counts) };
}

describe('the contest score', () => {
  const FIVE_DAYS = [0, 1, 2, 3, 4];

  test('counts each of the contest’s weeks alike, and none outside it', () => {
    const contest = { from: MONDAY, to: MONDAY + 12 * WEEK };
    const scoreOf = (week: number, days: number[]) =>
      contestScore([weekWith(week, days)], contest).score;
    expect([-1, 0, 11, 12].map((week) => scoreOf(week, FIVE_DAYS))).toEqual([0, 25, 25, 0]);
    expect(scoreOf(11, [6])).toBe(11.18);
  });

  test('takes from a part of a week only what is dated inside, and no more than its share', () => {
    const contest = { from: MONDAY + 3.5 * DAY, to: MONDAY + 2 * WEEK + DAY };
    const before = { pulls: [pull({ approvers: [MATE] })] };
    const weeks = [weekWith(0, FIVE_DAYS, before), weekWith(1, [0]), weekWith(2, [0])];
    expect(contestScore(weeks, contest)).toEqual({
      score: 25.93,
      weeks: [
        { week_start: '2030-01-07', share: 0.5, score: 40.37, points: 11.18 },
        { week_start: '2030-01-14', share: 1, score: 11.18, points: 11.18 },
        { week_start: '2030-01-21', share: 1 / 7, score: 11.18, points: 3.57 },
      ],
    });
  });
});

describe('advice', () => {
  function stepsOn(day: number, { counted, ...week }: ReturnType<typeof weekWith>) {
    const lists = { counted: { data: counted, total: 0 }, left_out: { data: [], total: 0 } };
    const evidence = { ...week, ...lists, week_start: dateOf(MONDAY), status: 'open' as const };
    return nextSteps(evidence, dateOf(MONDAY + day * DAY)).map(({ step, gain }) => [step, gain]);
  }

  test('names the largest gain first, and nothing that is already full', () => {
    const week = weekWith(0, [0], { releases: [WORK], checks: [{ ...WORK, passed: true }] });
    expect(stepsOn(1, week)).toEqual([
      ['One reviewed pull request', 15.37],
      ['One more day with a commit', 4.63],
      ['A pull request from a new outside contributor', 3.54],
      ['One more caller of a verified contract', 2.12],
    ]);
  });

  test('asks for no day that the week has not got', () => {
    const asksForDay = (days: number[]) =>
      stepsOn(6, weekWith(0, days)).some(([step]) => step === 'One more day with a commit');
    expect([asksForDay([5]), asksForDay([6])]).toEqual([true, false]);
    expect(stepsOn(7, weekWith(0, []))).toEqual([]);
  });
});
