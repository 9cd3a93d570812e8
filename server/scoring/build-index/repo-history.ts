import { weekStartOf } from '#domain/scoring/index-weeks.ts';
import type { Work } from '#domain/scoring/index-work.ts';
import { WEEK } from '#domain/time.ts';
import { type GitCommit, readCommits } from '#server/platform/github/commits.ts';
import { type MergedPull, readMergedPulls, readReleases } from '#server/platform/github/history.ts';
import type { Reader } from '#server/platform/github/reader.ts';
import { type Repository, readRepository } from '#server/platform/github/repositories.ts';
import type { Found } from '#server/platform/github/search.ts';
import { RepositoryBarred } from '#server/platform/github/unavailable.ts';
import { remember } from './remember.ts';

/** A repository's lists. Each is asked for once, when first needed. */
export interface RepoHistory {
  repo: Repository;
  /** The default branch's commits of a week, by commit date, newest first. */
  landedIn(weekStart: number): Promise<GitCommit[]>;
  pulls(): Promise<MergedPull[]>;
  releases(): Promise<Work[]>;
}

/** A fork's parent may be stale, while the fork itself keeps up with the original. */
async function upstreamsOf(github: Reader, repo: Repository): Promise<string[]> {
  if (!repo.fork) return [];
  const full = repo.parent ? repo : await readRepository(github, repo.id);
  return [...new Set([full?.parent, full?.source].flatMap((above) => above?.full_name ?? []))];
}

/** Everyone's work in it, from `since` on. */
export function wholeHistory(github: Reader, repo: Repository, since: number): RepoHistory {
  const { full_name: name } = repo;
  const upstreams = remember<void, string[]>(() => upstreamsOf(github, repo));

  /** A fork inherits what is older than itself, and whatever it takes from upstream later. */
  async function landedIn(weekStart: number): Promise<GitCommit[]> {
    if (Date.parse(repo.pushed_at ?? '') < weekStart) return [];
    const commits = await readCommits(github, name, weekStart, weekStart + WEEK);
    if (commits.length === 0) return commits;
    const shas = new Set<string>();
    for (const upstream of await upstreams()) {
      const theirs = await readCommits(github, upstream, weekStart, weekStart + WEEK).catch(
        (error: unknown) => {
          // That trouble is the upstream's own. What is not the owner's may well be from there.
          if (error instanceof RepositoryBarred)
            return commits.filter(({ author }) => author.id !== repo.owner.id);
          throw error;
        },
      );
      for (const { sha } of theirs) shas.add(sha);
    }
    const createdAt = Date.parse(repo.created_at);
    return commits.map((commit) => ({
      ...commit,
      isInherited: (repo.fork && commit.at < createdAt) || shas.has(commit.sha),
      isOlderThanRepo: commit.at < createdAt,
    }));
  }

  return {
    repo,
    landedIn: remember(landedIn),
    pulls: remember<void, MergedPull[]>(() =>
      readMergedPulls(github, name, repo.default_branch, since),
    ),
    releases: remember<void, Work[]>(() => readReleases(github, name)),
  };
}

/** One builder's work in it, as a search found it. So a busy repository costs no more than any. */
export function guestHistory(
  github: Reader,
  repo: Repository,
  found: Found,
  builderId: number | undefined,
): RepoHistory {
  const isHere = ({ source }: Work): boolean => source === repo.full_name;
  return {
    repo,
    landedIn: async (weekStart) =>
      found.commits.filter((commit) => isHere(commit) && weekStartOf(commit.at) === weekStart),
    pulls: async () => found.pulls.filter(isHere),
    releases: remember<void, Work[]>(async () =>
      (await readReleases(github, repo.full_name)).filter(({ author }) => author.id === builderId),
    ),
  };
}
