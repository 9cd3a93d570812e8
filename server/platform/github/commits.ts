import { z } from 'zod';
import type { Commit, Pull } from '#domain/scoring/index-work.ts';
import { SECOND } from '#domain/time.ts';
import { author, link, personOf, words } from './fields.ts';
import { FOR_GOOD, type Reader } from './reader.ts';

const MAX_PAGES = 10;
const MAX_CO_AUTHORS = 30;

/** Git's name for a tree with no files. */
export const EMPTY_TREE = '4b825dc642cb6eb9a060e54bf8d69288fbee4904';

/** Only the address that GitHub gives an account says whose it is. Older ones have no id. */
const CO_AUTHOR = /^co-authored-by:[^<\n]*<(?:(\d+)\+)?([\w-]+)@users\.noreply\.github\.com>/gim;

/** Its title and the trailers that name accounts, which is all that is read and kept. */
const message = words(65_536).overwrite((text) => {
  const title = words(200).parse(text.split(/[\r\n]/, 1)[0]);
  return [title, ...(text.match(CO_AUTHOR) ?? []).slice(0, MAX_CO_AUTHORS)].join('\n');
});

const named = z.object({ sha: z.string().regex(/^\w+$/) });

export const commit = named.extend({
  html_url: link,
  author,
  commit: z.object({
    message,
    author: z.object({ name: words(100).optional(), date: z.string().optional() }).nullable(),
    committer: z.object({ date: z.string().optional() }).nullable(),
    tree: named,
  }),
  parents: z.array(named.partial()),
});

/** Its `at` starts as `committedAt`. */
export interface GitCommit extends Commit {
  authoredAt: number;
  committedAt: number;
  /** Names its files. */
  tree: string;
  /** The first, if it has any. */
  parent: string | undefined;
  /** The search for its files elsewhere ran out of time. */
  mayBeCopy?: boolean;
}

export function commitOf(source: string, found: z.output<typeof commit>): GitCommit {
  const { message: text, author: writer, committer, tree } = found.commit;
  const committedAt = Date.parse(committer?.date ?? '');
  return {
    source,
    at: committedAt,
    committedAt,
    authoredAt: Date.parse(writer?.date ?? '') || committedAt,
    sha: found.sha,
    tree: tree.sha,
    parent: found.parents[0]?.sha,
    url: found.html_url,
    title: text.split('\n')[0] ?? '',
    author: personOf(found.author, writer?.name),
    coAuthors: [...text.matchAll(CO_AUTHOR)].map(([, id, login = '']) => ({
      id: id ? Number(id) : null,
      login,
    })),
    isMerge: found.parents.length > 1,
    isInherited: false,
  };
}

const stamp = (at: number): string => `${new Date(at).toISOString().slice(0, 19)}Z`;

/** On the default branch, by commit date, from `from` up to but not including `to`. */
export async function readCommits(
  github: Reader,
  source: string,
  from: number,
  to: number,
): Promise<GitCommit[]> {
  const path = `/repos/${source}/commits?since=${stamp(from)}&until=${stamp(to - SECOND)}&per_page=100`;
  const commits: GitCommit[] = [];
  for await (const found of github.list(path, commit, MAX_PAGES))
    commits.push(commitOf(source, found));
  return commits.filter(({ at }) => at >= from && at < to);
}

/** A merged pull request's own commits, of which GitHub gives at most 250. */
export async function readPullCommits(
  github: Reader,
  { source, number }: Pull & { number: number },
): Promise<GitCommit[]> {
  const path = `/repos/${source}/pulls/${number}/commits?per_page=100`;
  const commits: GitCommit[] = [];
  for await (const found of github.list(path, commit, 3, FOR_GOOD))
    commits.push(commitOf(source, found));
  return commits;
}

export async function readTree(
  github: Reader,
  source: string,
  sha: string,
): Promise<string | undefined> {
  const path = `/repos/${source}/git/commits/${sha}`;
  return (await github.get(path, z.object({ tree: named }), FOR_GOOD))?.tree.sha;
}
