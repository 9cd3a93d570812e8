import { createHash } from 'node:crypto';
import { DAY, HOUR } from '#domain/time.ts';
import type { Commit, Habit, History } from './records.ts';

const VERBS = 'Simplify,Speed up,Test,Document,Harden,Rework,Fix an edge case in,Tidy'.split(',');
const PARTS = `the settings screen,error messages,the deploy script,retries,the event decoder,\
fee estimates,the first-run guide,wallet switching,the export,rounding,the cache,paging`.split(',');

/** A roll from 0 up to 1 at each call, and the same rolls for the same words. */
function dice(words: string): () => number {
  const bytes = createHash('sha512').update(words).digest();
  let rolls = 0;
  return () => bytes.readUInt8(rolls++ % bytes.length) / 256;
}

const sha1 = (words: string): string => createHash('sha1').update(words).digest('hex');

/** What a habit leaves on a day, counted from 1970. `age` is the repository's, in days. */
export function workOn(habit: Habit, day: number, age: number): History {
  const { seed, pace, style, authorId, reviewerId, outsiderIds, botId } = habit;
  const work: History = { commits: [], pulls: [], releases: [] };
  const roll = dice(`${seed}/${day}`);
  const pick = <T>(from: readonly T[]): T => from[Math.floor(roll() * from.length)] as T;
  const weekday = new Date(day * DAY).getUTCDay();
  const mood = dice(`${seed}/week/${Math.floor((day + 3) / 7)}`)();
  const vigour = pace * (0.75 + mood / 2) * (weekday % 6 === 0 ? 0.3 : 1);
  let at = day * DAY + Math.floor(roll() * 8) * HOUR;

  function commit(by: number, message: string, more?: Partial<Commit>): Commit {
    at += Math.floor(600 + roll() * 5400) * 1000;
    const checks = pace < 0.2 ? undefined : roll() < 0.6 + pace * 0.38 ? 'success' : 'failure';
    const made: Commit = { sha: sha1(`${seed}/${at}`), authorId: by, at, message, checks, ...more };
    work.commits.push(made);
    return made;
  }

  function close(by: number, title: string, approverIds: number[], commits: Commit[]): void {
    const number = 1000 + age * 3 + work.pulls.length;
    work.pulls.push({ number, authorId: by, at, title, approverIds, commits });
  }

  function merge(by: number, title: string, approverIds: number[], mergerId = authorId): void {
    const own = commit(by, title);
    commit(mergerId, `Merge pull request #${1000 + age * 3 + work.pulls.length}`, {
      isMerge: true,
    });
    close(by, title, approverIds, [own]);
  }

  const change = (): string => `${pick(VERBS)} ${pick(PARTS)}`;

  function workAsUsual(): void {
    if (weekday === 1 && roll() < pace / 2) merge(botId, 'Update dependencies', []);
    if (roll() >= vigour) return;
    if (roll() < 0.6) commit(authorId, change());
    if (roll() < pace * 0.85) merge(authorId, change(), roll() < pace ? [reviewerId] : []);
    else commit(authorId, change());
    if (roll() < pace * 0.25) merge(pick(outsiderIds), change(), [authorId]);
    if (weekday === 4 && roll() < pace * 0.7) {
      work.releases.push({ tag: `v0.${Math.floor(age / 7)}.0`, authorId, at: at + HOUR });
    }
  }

  const styles: Record<NonNullable<Habit['style']>, () => void> = {
    contributes() {
      if (roll() < vigour) merge(authorId, change(), [reviewerId], reviewerId);
    },
    squashes() {
      if (weekday !== 5) return;
      const branch = [4, 3, 2, 1, 0].map((daysAgo) => {
        const when = at - daysAgo * DAY;
        return { sha: sha1(`${seed}/${when}`), authorId, at: when, message: change() };
      });
      close(authorId, commit(authorId, change()).message, [reviewerId], branch);
    },
    pairs() {
      if (roll() < vigour) commit(reviewerId, change(), { coAuthorId: authorId });
    },
    flaky() {
      workAsUsual();
      for (const made of work.commits) {
        made.checks = ['cancelled', 'stale', 'action_required'];
        made.statuses = ['success'];
      }
    },
    steady() {
      if (weekday % 2 === 1) commit(authorId, change(), { checks: 'success' });
    },
    empty: () => commit(authorId, 'Keep the streak', { isEmpty: true }),
    /** The files that a usual habit of the same seed and pace leaves, under the author's name. */
    copies() {
      workAsUsual();
      work.pulls = [];
      work.releases = [];
      for (const made of work.commits) {
        Object.assign(made, { authorId, tree: made.sha, sha: sha1(made.sha) });
      }
    },
  };
  (style ? styles[style] : workAsUsual)();
  return work;
}
