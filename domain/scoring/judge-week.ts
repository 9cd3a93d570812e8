import { said } from '../language/t.ts';
import { dateOf } from '../time.ts';
import type { IndexCounts } from './index-rules.ts';
import type { Commit, Happening, Person, Pull, Scope, WeekOfWork, Work } from './index-work.ts';
import { peopleOf } from './pull-people.ts';
import { type Evidence, tally } from './tally.ts';

export interface Judgement {
  counts: IndexCounts;
  /** Both newest first. */
  counted: Evidence[];
  leftOut: Evidence[];
}

function isBeforeRelease({ source, at }: Happening, { releasedAt }: Scope): boolean {
  return at < (releasedAt?.get(source) ?? 0);
}

function isCloned({ isOlderThanRepo = false, author }: Commit, { teamIds }: Scope): boolean {
  return isOlderThanRepo && (author.id === null || !teamIds.includes(author.id));
}

function isCoAuthor(work: Work | Commit, { builderId, builderLogin }: Scope): boolean {
  if (!('sha' in work) || !work.coAuthors) return false;
  return work.coAuthors.some(({ id, login }) =>
    id === null ? login.toLowerCase() === builderLogin?.toLowerCase() : id === builderId,
  );
}

/** Why a commit, a pull request or a release earns nothing as work, if it does not. */
export function flawIn(work: Work | Commit | Pull, scope: Scope): string | undefined {
  const { builderId, until } = scope;
  if ('sha' in work && work.isInherited)
    return said('Inherited from a repository that this one forks');
  if (work.author.isBot) return said('Made by a bot, {login}', { login: work.author.login });
  if ('sha' in work && work.isMerge) return said('A merge commit');
  if (work.at > until) return said('Dated after the time that was read');
  if (isBeforeRelease(work, scope))
    return said('From before another project released this repository');
  if (builderId === undefined && 'sha' in work && isCloned(work, scope)) {
    return said('Older than the repository, and by someone outside the team, {login}', {
      login: work.author.login,
    });
  }
  if ('isEmpty' in work && work.isEmpty) return said('It changes no file');
  if ('sha' in work && work.copyOf)
    return said('Its files were first in {copyOf}', { copyOf: work.copyOf });
  if (builderId === undefined || work.author.id === builderId) return undefined;
  // Anyone can write a trailer with id 0, which a builder without an account has.
  if (builderId && isCoAuthor(work, scope)) return undefined;
  if (work.author.id === null) return said('Its email address belongs to no GitHub account');
  return said('The work of someone else, {login}', { login: work.author.login });
}

export function approverOf({ approvers, author }: Pull): Person | undefined {
  return approvers?.find(({ id, isBot }) => !isBot && id !== author.id);
}

function isFromOutside(pull: Pull, scope: Scope): boolean {
  const { author, source, at } = pull;
  const { teamIds, guestIn, until } = scope;
  if (pull.isEmpty) return false;
  if (author.id === null || author.isBot || at > until || isBeforeRelease(pull, scope))
    return false;
  return !teamIds.includes(author.id) && !guestIn.includes(source);
}

function meritOf(pull: Pull): string {
  const approver = approverOf(pull);
  if (approver) return said('Merged, and approved by {login}', { login: approver.login });
  return pull.approvers ? said('Merged, with no approval from someone else') : said('Merged');
}

/** Counts what earns points, and gives everything else its reason. */
export function judgeWeek(week: WeekOfWork, scope: Scope): Judgement {
  const counted: Evidence[] = [];
  const leftOut: Evidence[] = [];

  /** Files it under one or the other, and says whether it counts. */
  function file(
    type: Evidence['type'],
    what: Happening,
    flaw: string | undefined,
    merit: string,
  ): boolean {
    const { title, source, url } = what;
    const at = new Date(what.at).toISOString();
    const people = type === 'pull' && peopleOf(what as Pull);
    (flaw ? leftOut : counted).push({
      type,
      title,
      source,
      url,
      at,
      note: flaw ?? merit,
      ...people,
    });
    return !flaw;
  }

  const days = new Set<string>();
  const shas = new Set<string>();
  for (const commit of week.commits.toSorted((a, b) => b.at - a.at)) {
    const repeated = shas.has(commit.sha)
      ? said('The same commit counts in another repository')
      : undefined;
    const rewritten = commit.isRewritten
      ? said('Its pull request’s own commits count in its place')
      : undefined;
    const day = dateOf(commit.at);
    const isAuthor = scope.builderId === undefined || commit.author.id === scope.builderId;
    const earned = isAuthor
      ? said('A day with a commit')
      : said('A day with a commit, as its co-author');
    const merit = days.has(day) ? said('Its day already counts') : earned;
    if (!file('commit', commit, flawIn(commit, scope) ?? rewritten ?? repeated, merit)) continue;
    days.add(day);
    shas.add(commit.sha);
  }

  const merged = week.pulls.filter((pull) => !flawIn(pull, scope));
  const outside = week.pulls.filter((pull) => isFromOutside(pull, scope));
  for (const pull of week.pulls) {
    const merits = [
      merged.includes(pull) && meritOf(pull),
      outside.includes(pull) &&
        said('From an outside contributor, {login}', { login: pull.author.login }),
    ].filter(Boolean);
    file('pull', pull, merits.length > 0 ? undefined : flawIn(pull, scope), merits.join('. '));
  }

  for (const release of week.releases)
    file('release', release, flawIn(release, scope), said('A release'));
  for (const checks of week.checks) {
    file(
      'checks',
      checks,
      checks.passed ? undefined : said('Its checks failed'),
      said('Its checks passed'),
    );
  }
  for (const caller of week.callers) {
    const merit = caller.isReturning ? said('A returning caller') : said('A new caller');
    file('caller', caller, caller.isTeam ? said('One of the team') : undefined, merit);
  }
  return judgementOf(counted, leftOut);
}

function judgementOf(counted: Evidence[], leftOut: Evidence[]): Judgement {
  const newestFirst = (a: Evidence, b: Evidence): number => Date.parse(b.at) - Date.parse(a.at);
  return {
    counts: tally(counted),
    counted: counted.sort(newestFirst),
    leftOut: leftOut.sort(newestFirst),
  };
}

/** Adds what an earlier reading found and this one could not look at. What was judged anew prevails. */
export function withEarlier(fresh: Judgement, earlier: Omit<Judgement, 'counts'>): Judgement {
  // Without the source, because a repository may have been renamed.
  const keyOf = ({ type, at, title }: Evidence): string => `${type}/${at}/${title}`;
  const judged = new Set([...fresh.counted, ...fresh.leftOut].map(keyOf));
  const added = (list: 'counted' | 'leftOut'): Evidence[] => [
    ...fresh[list],
    ...earlier[list].filter((entry) => !judged.has(keyOf(entry))),
  ];
  return judgementOf(added('counted'), added('leftOut'));
}
