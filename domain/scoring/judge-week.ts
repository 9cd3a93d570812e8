import type { WeekEvidence } from '../api/types.ts';
import { dateOf } from '../time.ts';
import type { IndexCounts } from './index-rules.ts';
import type { Commit, Happening, Person, Pull, Scope, WeekOfWork, Work } from './index-work.ts';
import { peopleOf } from './pull-people.ts';

export type Evidence = WeekEvidence['counted']['data'][number];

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

/** Why a commit, a pull request or a release earns nothing as work, if it does not. */
export function flawIn(work: Work | Commit, scope: Scope): string | undefined {
  const { builderId, until } = scope;
  if ('sha' in work && work.isInherited) return 'Inherited from a repository that this one forks';
  if (work.author.isBot) return `Made by a bot, ${work.author.login}`;
  if ('sha' in work && work.isMerge) return 'A merge commit';
  if (work.at > until) return 'Dated after the time that was read';
  if (isBeforeRelease(work, scope)) return 'From before another project released this repository';
  if (builderId === undefined && 'sha' in work && isCloned(work, scope)) {
    return `Older than the repository, and by someone outside the team, ${work.author.login}`;
  }
  if (builderId === undefined || work.author.id === builderId) return undefined;
  if (work.author.id === null) return 'Its email address belongs to no GitHub account';
  return `The work of someone else, ${work.author.login}`;
}

export function approverOf({ approvers, author }: Pull): Person | undefined {
  return approvers?.find(({ id, isBot }) => !isBot && id !== author.id);
}

function isFromOutside(pull: Pull, scope: Scope): boolean {
  const { author, source, at } = pull;
  const { teamIds, guestIn, until } = scope;
  if (author.id === null || author.isBot || at > until || isBeforeRelease(pull, scope))
    return false;
  return !teamIds.includes(author.id) && !guestIn.includes(source);
}

function meritOf(pull: Pull): string {
  const approver = approverOf(pull);
  if (approver) return `Merged, and approved by ${approver.login}`;
  return pull.approvers ? 'Merged, with no approval from someone else' : 'Merged';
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
  for (const commit of week.commits.toSorted((a, b) => a.at - b.at)) {
    const repeated = shas.has(commit.sha)
      ? 'The same commit counts in another repository'
      : undefined;
    const day = dateOf(commit.at);
    const merit = days.has(day) ? 'Its day already counts' : 'A day with a commit';
    if (!file('commit', commit, flawIn(commit, scope) ?? repeated, merit)) continue;
    days.add(day);
    shas.add(commit.sha);
  }

  const merged = week.pulls.filter((pull) => !flawIn(pull, scope));
  const outside = week.pulls.filter((pull) => isFromOutside(pull, scope));
  for (const pull of week.pulls) {
    const merits = [
      merged.includes(pull) && meritOf(pull),
      outside.includes(pull) && `From an outside contributor, ${pull.author.login}`,
    ].filter(Boolean);
    file('pull', pull, merits.length > 0 ? undefined : flawIn(pull, scope), merits.join('. '));
  }

  const releases = week.releases.filter((release) =>
    file('release', release, flawIn(release, scope), 'A release'),
  );
  const passes = week.checks.filter((checks) =>
    file('checks', checks, checks.passed ? undefined : 'Its checks failed', 'Its checks passed'),
  );
  const callers = week.callers.filter((caller) => {
    const merit = caller.isReturning ? 'A returning caller' : 'A new caller';
    return file('caller', caller, caller.isTeam ? 'One of the team' : undefined, merit);
  });

  const newestFirst = (a: Evidence, b: Evidence): number => Date.parse(b.at) - Date.parse(a.at);
  return {
    counts: {
      commit_days: days.size,
      merged_pulls: merged.length,
      approved_pulls: merged.filter(approverOf).length,
      checks_passed: Math.min(1, passes.length),
      releases: releases.length,
      callers: callers.length,
      returning_callers: callers.filter(({ isReturning }) => isReturning).length,
      outside_contributors: new Set(outside.map(({ author }) => author.id)).size,
    },
    counted: counted.sort(newestFirst),
    leftOut: leftOut.sort(newestFirst),
  };
}
