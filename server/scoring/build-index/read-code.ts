import { INDEX_RULES } from '#domain/scoring/index-rules.ts';
import type { Checks, Commit, Scope, WeekOfWork, Work } from '#domain/scoring/index-work.ts';
import { approverOf, flawIn } from '#domain/scoring/judge-week.ts';
import { WEEK } from '#domain/time.ts';
import {
  type MergedPull,
  readApprovers,
  readChecksPassed,
  readCommits,
  readMergedPulls,
  readReleases,
} from '#server/platform/github/history.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import { type Repository, readRepository } from '#server/platform/github/repositories.ts';

const APPROVALS_WANTED =
  INDEX_RULES.parts.find(({ count }) => count === 'approved_pulls')?.full ?? 0;
const PULLS_LOOKED_INTO = 30;
const COMMITS_LOOKED_INTO = 3;

type ReadCode = (weekStart: number) => Promise<Omit<WeekOfWork, 'callers'>>;

interface Lists {
  pulls: MergedPull[];
  releases: Work[];
  upstreams: string[];
}

/** A fork's parent may be stale, while the fork itself keeps up with the original. */
async function upstreamsOf(github: Reader, repo: Repository): Promise<string[]> {
  if (!repo.fork) return [];
  const full = repo.parent ? repo : await readRepository(github, repo.id);
  return [...new Set([full?.parent, full?.source].flatMap((above) => above?.full_name ?? []))];
}

/** Reads weeks from `since` on. A list that spans them is asked for once, when first needed. */
export function codeReader(
  github: Reader,
  repos: Repository[],
  scope: Scope,
  since: number,
): ReadCode {
  const known = new Map<Repository, Lists>();

  async function listsOf(repo: Repository): Promise<Lists> {
    const lists = known.get(repo) ?? {
      pulls: await readMergedPulls(github, repo.full_name, repo.default_branch, since),
      releases: await readReleases(github, repo.full_name),
      upstreams: await upstreamsOf(github, repo),
    };
    known.set(repo, lists);
    return lists;
  }

  /** A fork inherits what is older than itself, and whatever it takes from upstream later. */
  async function commitsOf(repo: Repository, weekStart: number): Promise<Commit[]> {
    const commits = await readCommits(github, repo.full_name, weekStart, weekStart + WEEK);
    if (commits.length === 0) return commits;
    const shas = new Set<string>();
    for (const upstream of (await listsOf(repo)).upstreams) {
      for (const { sha } of await readCommits(github, upstream, weekStart, weekStart + WEEK))
        shas.add(sha);
    }
    const createdAt = Date.parse(repo.created_at);
    return commits.map((commit) => ({
      ...commit,
      isInherited: (repo.fork && commit.at < createdAt) || shas.has(commit.sha),
      isOlderThanRepo: commit.at < createdAt,
    }));
  }

  /** The verdict on the branch as the week left it. The very last commits may have none. */
  async function checksOf(commits: Commit[]): Promise<Checks[]> {
    if (commits.every((commit) => flawIn(commit, scope))) return [];
    for (const commit of commits
      .filter(({ at }) => at <= scope.until)
      .slice(0, COMMITS_LOOKED_INTO)) {
      const passed = await readChecksPassed(github, commit);
      if (passed !== undefined) return [{ ...commit, passed }];
    }
    return [];
  }

  /** Each pull request's reviews cost a request, so they are read only while they can earn. */
  async function addApprovers(pulls: MergedPull[]): Promise<void> {
    const earning = pulls.filter((pull) => !flawIn(pull, scope)).sort((a, b) => a.at - b.at);
    for (const pull of earning.slice(0, PULLS_LOOKED_INTO)) {
      if (earning.filter(approverOf).length >= APPROVALS_WANTED) return;
      pull.approvers = await readApprovers(github, pull);
    }
  }

  return async (weekStart) => {
    const isWithin = ({ at }: Work): boolean => at >= weekStart && at < weekStart + WEEK;
    const week = {
      commits: [] as Commit[],
      pulls: [] as MergedPull[],
      releases: [] as Work[],
      checks: [] as Checks[],
    };
    for (const repo of repos) {
      if (!repo.pushed_at || Date.parse(repo.pushed_at) < weekStart) continue;
      const { pulls, releases } = await listsOf(repo);
      const commits = await commitsOf(repo, weekStart);
      week.commits.push(...commits);
      week.pulls.push(...pulls.filter(isWithin));
      week.releases.push(...releases.filter(isWithin));
      if (!week.checks.some(({ passed }) => passed)) week.checks.push(...(await checksOf(commits)));
    }
    await addApprovers(week.pulls);
    return week;
  };
}
