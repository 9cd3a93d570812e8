import { z } from 'zod';
import type { Person } from '#domain/scoring/index-work.ts';
import { dateOf } from '#domain/time.ts';
import { commit, commitOf, type GitCommit } from './commits.ts';
import { actor, author, fullName, link, personOf, time, words } from './fields.ts';
import type { MergedPull } from './history.ts';
import { FOR_GOOD, type Reader } from './reader.ts';

const PAGE = 100;

const foundCommit = commit.extend({
  repository: z.object({ id: z.int(), full_name: fullName, owner: actor }),
});

const foundPull = z.object({
  number: z.int(),
  title: words(200),
  html_url: link,
  repository_url: z.string().regex(/\/[\w-]+\/[\w.-]+$/),
  user: author,
  pull_request: z.object({ merged_at: time.nullish() }).optional(),
});

/** An account's work in public repositories that it does not own. Each list is newest first. */
export interface Found {
  commits: GitCommit[];
  pulls: MergedPull[];
  /** False if GitHub ran out of time, or would not search for this account. */
  isWhole: boolean;
}

function resultsOf<T>(item: z.ZodType<T>): z.ZodType<{ incomplete_results: boolean; items: T[] }> {
  return z.object({ incomplete_results: z.boolean(), items: z.array(item) });
}

/** Three searches, unless one has more than a page of results. */
export async function searchWork(
  github: Reader,
  login: string,
  since: number,
  maxPages: number,
): Promise<Found> {
  let isWhole = true;

  async function search<T>(path: string, query: string, item: z.ZodType<T>): Promise<T[]> {
    const q = encodeURIComponent(`${query} is:public -user:${login}`);
    const items: T[] = [];
    for (let page = 1; page <= maxPages && items.length === (page - 1) * PAGE; page++) {
      const reply = await github.get(
        `${path}&q=${q}&per_page=${PAGE}&page=${page}`,
        resultsOf(item),
      );
      isWhole &&= reply?.incomplete_results === false;
      items.push(...(reply?.items ?? []));
    }
    return items;
  }

  const from = `>=${dateOf(since)}`;
  const commitsBy = (who: string): Promise<z.output<typeof foundCommit>[]> =>
    search(
      '/search/commits?sort=committer-date',
      `${who} merge:false committer-date:${from}`,
      foundCommit,
    );
  const merged = `is:pr is:merged author:${login} merged:${from}`;
  const pulls = (await search('/search/issues?sort=updated', merged, foundPull)).map((found) => ({
    number: found.number,
    title: found.title,
    url: found.html_url,
    source: found.repository_url.split('/').slice(-2).join('/'),
    at: Date.parse(found.pull_request?.merged_at ?? ''),
    author: personOf(found.user),
  }));
  const commits = [
    ...(await commitsBy(`author:${login}`)),
    ...(await commitsBy(`"${login}@users.noreply.github.com"`)),
  ];
  // A commit is also found in every mirror of its repository. Ids rise, so the last is the oldest.
  const bySha = new Map(
    commits
      .sort((a, b) => b.repository.id - a.repository.id)
      .map((found) => [found.sha, commitOf(found.repository.full_name, found)]),
  );
  // One that is updated meanwhile pushes another onto two pages.
  const byUrl = new Map(pulls.map((pull) => [pull.url, pull]));
  const newestFirst = <T extends { at: number }>(found: Map<string, T>): T[] =>
    [...found.values()].filter(({ at }) => at >= since).sort((a, b) => b.at - a.at);
  return { commits: newestFirst(bySha), pulls: newestFirst(byUrl), isWhole };
}

interface Twin extends GitCommit {
  repoId: number;
  owner: Person;
}

/** The earliest commits, in any public repository, whose files are exactly these. */
export async function searchTree(
  github: Reader,
  tree: string,
): Promise<{ twins: Twin[]; isWhole: boolean }> {
  const q = encodeURIComponent(`tree:${tree} is:public`);
  const path = `/search/commits?sort=committer-date&order=asc&q=${q}&per_page=20`;
  const reply = await github.get(path, resultsOf(foundCommit), FOR_GOOD);
  const twins = (reply?.items ?? []).map((found) => {
    const { id: repoId, full_name, owner } = found.repository;
    return { ...commitOf(full_name, found), repoId, owner: personOf(owner) };
  });
  return { twins, isWhole: !reply?.incomplete_results };
}
