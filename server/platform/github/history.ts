import { z } from 'zod';
import type { Commit, Person, Pull, Work } from '#domain/scoring/index-work.ts';
import { SECOND } from '#domain/time.ts';
import { actor, link, time, words } from './fields.ts';
import type { Reader } from './reader.ts';

const MAX_PAGES = 10;

// GitHub gives an empty object in place of some missing authors.
const author = actor.partial().nullable();

const commit = z.object({
  sha: z.string(),
  html_url: link,
  author,
  commit: z.object({
    message: words(200),
    author: z.object({ name: words(100).optional() }).nullable(),
    committer: z.object({ date: z.string().optional() }).nullable(),
  }),
  parents: z.array(z.object({})),
});

const pull = z.object({
  number: z.int(),
  title: words(200),
  html_url: link,
  user: author,
  updated_at: time,
  merged_at: time.nullable(),
});

const release = z.object({
  tag_name: words(100),
  html_url: link,
  author,
  published_at: time.nullable(),
});

const review = z.object({ state: z.string(), user: author });

const checkRuns = z.object({
  check_runs: z.array(z.object({ conclusion: z.string().nullable() })),
});

export interface MergedPull extends Pull {
  number: number;
}

function personOf(account: z.output<typeof author>, name = 'someone'): Person {
  const login = account?.login ?? name;
  return {
    id: account?.id ?? null,
    login,
    isBot: account?.type === 'Bot' || login.endsWith('[bot]'),
  };
}

const stamp = (at: number): string => `${new Date(at).toISOString().slice(0, 19)}Z`;

/** On the default branch, by commit date, from `from` up to but not including `to`. */
export async function readCommits(
  github: Reader,
  source: string,
  from: number,
  to: number,
): Promise<Commit[]> {
  const path = `/repos/${source}/commits?since=${stamp(from)}&until=${stamp(to - SECOND)}&per_page=100`;
  const commits: Commit[] = [];
  for await (const found of github.list(path, commit, MAX_PAGES)) {
    const at = Date.parse(found.commit.committer?.date ?? '');
    if (!(at >= from && at < to)) continue;
    commits.push({
      source,
      at,
      sha: found.sha,
      url: found.html_url,
      title: found.commit.message.split(/[\r\n]/)[0] ?? '',
      author: personOf(found.author, found.commit.author?.name),
      isMerge: found.parents.length > 1,
      isInherited: false,
    });
  }
  return commits;
}

/** Those merged into `base` since `from`. */
export async function readMergedPulls(
  github: Reader,
  source: string,
  base: string,
  from: number,
): Promise<MergedPull[]> {
  const query = `state=closed&base=${encodeURIComponent(base)}&sort=updated&direction=desc`;
  // By number, because one that is updated meanwhile pushes another onto two pages.
  const pulls = new Map<number, MergedPull>();
  for await (const found of github.list(
    `/repos/${source}/pulls?${query}&per_page=50`,
    pull,
    MAX_PAGES,
  )) {
    if (Date.parse(found.updated_at) < from) break;
    const { number, title, html_url: url } = found;
    const at = Date.parse(found.merged_at ?? '');
    if (at >= from)
      pulls.set(number, { number, title, source, url, at, author: personOf(found.user) });
  }
  return [...pulls.values()];
}

export async function readApprovers(
  github: Reader,
  { source, number }: MergedPull,
): Promise<Person[]> {
  const path = `/repos/${source}/pulls/${number}/reviews?per_page=100`;
  const reviews = (await github.get(path, z.array(review))) ?? [];
  return reviews.filter(({ state }) => state === 'APPROVED').map(({ user }) => personOf(user));
}

/** The latest that are published. */
export async function readReleases(github: Reader, source: string): Promise<Work[]> {
  const releases = await github.get(`/repos/${source}/releases?per_page=50`, z.array(release));
  return (releases ?? []).flatMap(({ tag_name: title, html_url: url, published_at, author }) =>
    published_at
      ? { title, source, url, at: Date.parse(published_at), author: personOf(author) }
      : [],
  );
}

/** Undefined if the commit has no checks that came to a verdict, or some are still running. */
export async function readChecksPassed(
  github: Reader,
  { source, sha }: Commit,
): Promise<boolean | undefined> {
  const runs = await github.get(
    `/repos/${source}/commits/${sha}/check-runs?per_page=100`,
    checkRuns,
  );
  const verdicts = (runs?.check_runs ?? [])
    .map(({ conclusion }) => conclusion)
    .filter((conclusion) => conclusion !== 'neutral' && conclusion !== 'skipped');
  if (verdicts.length === 0 || verdicts.includes(null)) return undefined;
  return verdicts.every((conclusion) => conclusion === 'success');
}
