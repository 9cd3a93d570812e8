import { describe, expect, test } from 'vitest';
import { buildIndex } from '#domain/build-index.ts';
import { INDEX_RULES, type IndexCounts, scoreWeek } from '#domain/scoring/index-rules.ts';
import { indexWeeksAt, weekStartOf } from '#domain/scoring/index-weeks.ts';
import type { Commit, Person, Pull, Scope, WeekOfWork } from '#domain/scoring/index-work.ts';
import { judgeWeek } from '#domain/scoring/judge-week.ts';
import { DAY, MINUTE, WEEK } from '#domain/time.ts';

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

  test('weeks turn on Monday at midnight UTC', () => {
    expect([weekStartOf(MONDAY - 1), weekStartOf(MONDAY)]).toEqual([MONDAY - WEEK, MONDAY]);
    expect(indexWeeksAt(MONDAY + DAY).at(-1)).toBe(MONDAY - 7 * WEEK);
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
