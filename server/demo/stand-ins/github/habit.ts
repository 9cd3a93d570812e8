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

/** What a habit leaves on a day, counted from 1970. `age` is the repository's, in days. */
export function workOn(habit: Habit, day: number, age: number): History {
  const { seed, pace, authorId, reviewerId, outsiderIds, botId } = habit;
  const work: History = { commits: [], pulls: [], releases: [] };
  const roll = dice(`${seed}/${day}`);
  const pick = <T>(from: readonly T[]): T => from[Math.floor(roll() * from.length)] as T;
  const weekday = new Date(day * DAY).getUTCDay();
  const mood = dice(`${seed}/week/${Math.floor((day + 3) / 7)}`)();
  const vigour = pace * (0.75 + mood / 2) * (weekday % 6 === 0 ? 0.3 : 1);
  let at = day * DAY + Math.floor(roll() * 8) * HOUR;

  function commit(by: number, message: string, more?: Partial<Commit>): void {
    at += Math.floor(600 + roll() * 5400) * 1000;
    const sha = createHash('sha1').update(`${seed}/${at}`).digest('hex');
    const checks = pace < 0.2 ? undefined : roll() < 0.6 + pace * 0.38 ? 'success' : 'failure';
    work.commits.push({ sha, authorId: by, at, message, checks, ...more });
  }

  function merge(by: number, title: string, approverIds: number[]): void {
    const number = 1000 + age * 3 + work.pulls.length;
    commit(by, title);
    commit(authorId, `Merge pull request #${number}`, { isMerge: true });
    work.pulls.push({ number, authorId: by, at, title, approverIds });
  }

  const change = (): string => `${pick(VERBS)} ${pick(PARTS)}`;
  if (weekday === 1 && roll() < pace / 2) merge(botId, 'Update dependencies', []);
  if (roll() >= vigour) return work;
  if (roll() < 0.6) commit(authorId, change());
  if (roll() < pace * 0.85) merge(authorId, change(), roll() < pace ? [reviewerId] : []);
  else commit(authorId, change());
  if (roll() < pace * 0.25) merge(pick(outsiderIds), change(), [authorId]);
  if (weekday === 4 && roll() < pace * 0.7) {
    work.releases.push({ tag: `v0.${Math.floor(age / 7)}.0`, authorId, at: at + HOUR });
  }
  return work;
}
