import { openSince, weekStartOf } from '#domain/scoring/index-weeks.ts';
import type { Scope, Work } from '#domain/scoring/index-work.ts';
import { flawIn } from '#domain/scoring/judge-week.ts';
import { SECOND, WEEK } from '#domain/time.ts';
import { type GitCommit, readPullCommits } from '#server/platform/github/commits.ts';
import type { MergedPull } from '#server/platform/github/history.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import { examineCommits } from './examine-commits.ts';
import { remember } from './remember.ts';
import type { RepoHistory } from './repo-history.ts';

const BRANCHES_LOOKED_INTO = 15;

/** The commits that merging makes are dated within this of the merge. */
const MERGING = 10 * SECOND;

export interface RepoWeek {
  /** By the day that they were written. */
  commits: GitCommit[];
  /** The default branch as the week left it, newest first. */
  head: GitCommit[];
  pulls: MergedPull[];
  releases: Work[];
}

/** `earned` holds the days that other repositories have earned, and gains this one's. */
export type ReadRepo = (weekStart: number, earned: Set<string>) => Promise<RepoWeek>;

/** A rebase keeps the author date. That counts, if its week was still open at the commit date. */
function asWritten(commit: GitCommit, { until }: Scope): GitCommit {
  const { authoredAt, committedAt } = commit;
  const isEarlier = authoredAt >= openSince(committedAt) && authoredAt < committedAt;
  return isEarlier && committedAt <= until ? { ...commit, at: authoredAt } : commit;
}

const isSameWork = (a: GitCommit, b: GitCommit): boolean =>
  a.sha === b.sha || (a.at === b.at && a.title === b.title);

export function repoReader(github: Reader, history: RepoHistory, scope: Scope): ReadRepo {
  const { repo } = history;
  const landedIn = remember(async (weekStart: number) =>
    (await history.landedIn(weekStart)).map((commit) => asWritten(commit, scope)),
  );

  const madeBy = async (pull: MergedPull): Promise<GitCommit[]> =>
    (await landedIn(weekStartOf(pull.at))).filter(({ at }) => Math.abs(at - pull.at) <= MERGING);

  /**
   * The days of a pull request that was squashed or rebased are only in its own commits. Those count
   * whose weeks were open at the merge, so a newcomer's past earns what anyone's did.
   */
  const branchOf = remember(async (pull: MergedPull) => {
    const made = await madeBy(pull);
    // A merge commit brings them along to the default branch.
    if (made.some(({ isMerge }) => isMerge)) return [];
    const branch = (await readPullCommits(github, pull))
      .filter(({ authoredAt }) => authoredAt >= openSince(pull.at))
      .map((commit) => ({
        ...commit,
        at: commit.authoredAt,
        isInherited: repo.fork && commit.author.id !== pull.author.id,
      }));
    if (branch.some((commit) => !flawIn(commit, scope))) {
      for (const commit of made)
        commit.isRewritten = !branch.some((own) => isSameWork(own, commit));
    }
    return branch;
  });

  return async (weekStart, earned) => {
    const isWithin = ({ at }: Work): boolean => weekStartOf(at) === weekStart;
    const head = await landedIn(weekStart);
    const next = weekStart + WEEK <= scope.until ? await landedIn(weekStart + WEEK) : [];
    const commits = [...head, ...next].filter(isWithin);
    const merged = await history.pulls();
    const mayHaveBegun = (pull: MergedPull): boolean =>
      pull.at >= weekStart && openSince(pull.at) <= weekStart && !flawIn(pull, scope);
    const later = merged.filter(mayHaveBegun).sort((a, b) => a.at - b.at);
    const branches = new Map<MergedPull, GitCommit[]>();
    for (const pull of later.slice(0, BRANCHES_LOOKED_INTO)) {
      const branch = (await branchOf(pull)).map(
        (own) => commits.find((other) => isSameWork(own, other)) ?? own,
      );
      branches.set(pull, branch);
      commits.push(...branch.filter((own) => isWithin(own) && !commits.includes(own)));
    }
    await examineCommits(github, repo, commits, scope, earned);

    const pulls = merged.filter(isWithin);
    for (const pull of pulls) {
      const made = await madeBy(pull);
      const changes = made.length > 0 ? made : (branches.get(pull) ?? []);
      pull.isEmpty = changes.length > 0 && changes.every(({ isEmpty }) => isEmpty);
    }
    return { commits, head, pulls, releases: (await history.releases()).filter(isWithin) };
  };
}
