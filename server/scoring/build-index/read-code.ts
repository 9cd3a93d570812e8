import { UNREAD } from '#domain/building/unread-repo.ts';
import { said } from '#domain/language/t.ts';
import { INDEX_RULES } from '#domain/scoring/index-rules.ts';
import { openSince, weekStartOf } from '#domain/scoring/index-weeks.ts';
import type { Checks, Scope, WeekOfWork } from '#domain/scoring/index-work.ts';
import { approverOf, flawIn } from '#domain/scoring/judge-week.ts';
import { readChecksPassed } from '#server/platform/github/checks.ts';
import { type MergedPull, readApprovers } from '#server/platform/github/history.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import { reachRepository } from '#server/platform/github/repositories.ts';
import type { Found } from '#server/platform/github/search.ts';
import { RepositoryBarred } from '#server/platform/github/unavailable.ts';
import { type ReadRepo, type RepoWeek, repoReader } from './read-repo.ts';
import { remember } from './remember.ts';
import { guestHistory, wholeHistory } from './repo-history.ts';
import type { Sources } from './sources.ts';

const APPROVALS_WANTED =
  INDEX_RULES.parts.find(({ count }) => count === 'approved_pulls')?.full ?? 0;
const PULLS_LOOKED_INTO = 30;
const COMMITS_LOOKED_INTO = 3;
const GUEST_REPOS = 10;

const TOO_MANY = said('Only {max} repositories of others are read for one week', {
  max: GUEST_REPOS,
});
const SEARCH_FELL_SHORT = [
  said('Repositories of others'),
  said('GitHub’s search was incomplete'),
] as const;

interface CodeWeek extends Omit<WeekOfWork, 'callers'> {
  /** The reason for each repository that was not read, by its name. */
  unread: Map<string, string>;
  /** False if another try may find more: a search fell short, or a repository refused. */
  isWhole: boolean;
}

/** `known` names the repositories that counted when the week was last read. */
export type ReadCode = (weekStart: number, known: string[]) => Promise<CodeWeek>;

/** The verdict on the branch as the week left it. The very last commits may have none. */
async function checksOf(github: Reader, week: RepoWeek, scope: Scope): Promise<Checks[]> {
  if ([...week.commits, ...week.head].every((commit) => flawIn(commit, scope))) return [];
  const last = week.head.filter(({ at }) => at <= scope.until).slice(0, COMMITS_LOOKED_INTO);
  for (const commit of last) {
    const passed = await readChecksPassed(github, commit);
    if (passed !== undefined) return [{ ...commit, at: commit.committedAt, passed }];
  }
  return [];
}

/** Reads weeks from `since` on. `found` is a builder's work in the repositories of others. */
export function codeReader(
  github: Reader,
  scope: Sources & Scope,
  found: Found | undefined,
  since: number,
): ReadCode {
  const own = scope.repos.map((repo) => ({
    repo,
    read: repoReader(github, wholeHistory(github, repo, since), scope),
  }));
  const ownNames = new Set([...scope.repos.map((repo) => repo.full_name), ...scope.unread.keys()]);

  /** Its reader, or why it has none. One that was renamed is read under its new name instead. */
  const guestNamed = remember(async (name: string): Promise<ReadRepo | string | undefined> => {
    const [owner = '', repoName = ''] = name.split('/');
    const repo = await reachRepository(github, { owner, repo: repoName });
    if (typeof repo === 'string') return UNREAD[repo];
    if (!found || repo.full_name !== name) return undefined;
    return repoReader(github, guestHistory(github, repo, found, scope.builderId), scope);
  });

  /** Those with work in the week come before those whose later work may have begun in it. */
  function guestsIn(weekStart: number, known: string[]): Map<string, boolean> {
    const later = [...(found?.pulls ?? []), ...(found?.commits ?? [])]
      .filter(({ at }) => at >= weekStart && openSince(at) <= weekStart)
      .reverse();
    const within = later.filter(({ at }) => weekStartOf(at) === weekStart);
    const active = [...within.map(({ source }) => source), ...(found ? known : [])];
    const begun = later.filter((work) => !('authoredAt' in work) || work.authoredAt < work.at);
    const names = [...active, ...begun.map(({ source }) => source)];
    return new Map(
      names.filter((name) => !ownNames.has(name)).map((name) => [name, active.includes(name)]),
    );
  }

  return async (weekStart, known) => {
    const unread = new Map([...scope.unread].map(([name, why]) => [name, UNREAD[why]]));
    if (found && !found.isWhole) unread.set(...SEARCH_FELL_SHORT);

    /** One repository's refusal is its own. */
    async function inRepo(name: string, read: () => Promise<void>): Promise<void> {
      if (unread.has(name)) return;
      await read().catch((error: unknown) => {
        if (!(error instanceof RepositoryBarred)) throw error;
        unread.set(name, UNREAD.barred);
      });
    }

    const readers = new Map<string, ReadRepo>();
    for (const { repo, read } of own) {
      if (Date.parse(repo.pushed_at ?? '') >= weekStart) readers.set(repo.full_name, read);
    }
    for (const [place, [name, isActive]] of [...guestsIn(weekStart, known)].entries()) {
      const guest = place < GUEST_REPOS ? await guestNamed(name) : TOO_MANY;
      if (typeof guest === 'function') readers.set(name, guest);
      else if (guest && isActive) unread.set(name, guest);
    }

    const earned = new Set<string>();
    const weeks: [string, RepoWeek][] = [];
    for (const [name, read] of readers) {
      await inRepo(name, async () => void weeks.push([name, await read(weekStart, earned)]));
    }

    // Checks and reviews are read only while they can earn. The latest come first, so that in the
    // contest's first week those from before it do not stand in for those inside it.
    const checks: Checks[] = [];
    const lastAt = ([, { head }]: (typeof weeks)[number]): number => head[0]?.committedAt ?? 0;
    for (const [name, week] of weeks.toSorted((a, b) => lastAt(b) - lastAt(a))) {
      if (checks.some(({ passed }) => passed)) break;
      await inRepo(name, async () => void checks.push(...(await checksOf(github, week, scope))));
    }
    const pulls: MergedPull[] = weeks.flatMap(([, week]) => week.pulls);
    const earning = pulls.filter((pull) => !flawIn(pull, scope)).sort((a, b) => b.at - a.at);
    for (const pull of earning.slice(0, PULLS_LOOKED_INTO)) {
      if (earning.filter(approverOf).length >= APPROVALS_WANTED) break;
      await inRepo(pull.source, async () => {
        pull.approvers = await readApprovers(github, pull);
      });
    }

    const commits = weeks.flatMap(([, week]) => week.commits);
    const releases = weeks.flatMap(([, week]) => week.releases);
    const isWhole =
      found?.isWhole !== false &&
      ![...unread.values()].includes(UNREAD.barred) &&
      !commits.some(({ mayBeCopy, copyOf }) => mayBeCopy && !copyOf);
    return { commits, pulls, releases, checks, unread, isWhole };
  };
}
