import { z } from 'zod';
import type { Unread } from '#domain/building/unread-repo.ts';
import type { RepoName } from '#domain/repo-url.ts';
import type { GitHub } from './client.ts';
import { actor, fullName, link, time, words } from './fields.ts';
import type { Reader } from './reader.ts';
import { RepositoryBarred } from './unavailable.ts';

const repository = z.object({
  id: z.int(),
  name: z.string(),
  full_name: fullName,
  description: words(1000).nullable(),
  html_url: link,
  stargazers_count: z.int(),
  language: words(100).nullish(),
  topics: z.array(words(100)).default([]),
  owner: actor,
  private: z.boolean(),
  fork: z.boolean(),
  default_branch: z.string(),
  created_at: time,
  pushed_at: time.nullable(),
  /** Not in lists. */
  parent: z.object({ full_name: fullName }).optional(),
  /** The original that a chain of forks starts from. Not in lists either. */
  source: z.object({ full_name: fullName }).optional(),
  /** Of whoever's token it was read with. */
  permissions: z.object({ admin: z.boolean() }).optional(),
});

export type Repository = z.output<typeof repository>;

const branch = z.object({ name: z.string(), commit: z.object({ sha: z.string() }) });

export type Branch = z.output<typeof branch>;

/** Undefined if it is missing, blocked or private, even where the token may see private ones. */
export async function readRepository(
  github: Reader,
  which: number | RepoName,
): Promise<Repository | undefined> {
  const path =
    typeof which === 'number' ? `/repositories/${which}` : `/repos/${which.owner}/${which.repo}`;
  const found = await github.get(path.toLowerCase(), repository);
  return found?.private ? undefined : found;
}

/** The repository, or why it cannot be read. */
export async function reachRepository(
  github: Reader,
  which: number | RepoName,
): Promise<Repository | Unread> {
  try {
    return (await readRepository(github, which)) ?? 'hidden';
  } catch (error) {
    if (error instanceof RepositoryBarred) return 'barred';
    throw error;
  }
}

/** The account's own public repositories, most recently pushed first. */
export async function latestRepositories(
  github: Reader,
  login: string,
  count: number,
): Promise<Repository[]> {
  const path = `/users/${login}/repos?sort=pushed&per_page=${count}`;
  return (await github.get(path, z.array(repository))) ?? [];
}

export function listBranches(github: Reader, repo: Repository): AsyncGenerator<Branch> {
  return github.list(`/repos/${repo.full_name}/branches?per_page=100`, branch, 5);
}

/** A file at the root, at a commit or at the head of the default branch. */
export async function readRootFile(
  github: GitHub,
  repo: Repository,
  name: string,
  sha?: string,
): Promise<Buffer | undefined> {
  // A folder of that name answers with a list, and a link or a submodule with no content.
  const file = z.object({ content: z.string() }).catch({ content: '' });
  const path = `/repos/${repo.full_name}/contents/${name}${sha ? `?ref=${sha}` : ''}`;
  const found = await github.reading({ keepsReplies: false }).get(path, file);
  return found && Buffer.from(found.content, 'base64');
}

/** The one that GitHub shows on the repository's page, wherever it lies. */
export async function readReadme(
  github: GitHub,
  repo: Repository,
): Promise<{ path: string; content: Buffer } | undefined> {
  const file = z.object({ path: z.string(), content: z.string() });
  const reader = github.reading({ keepsReplies: false });
  const found = await reader.get(`/repos/${repo.full_name}/readme`, file);
  return found && { path: found.path, content: Buffer.from(found.content, 'base64') };
}

function branchPath(repo: Repository): string {
  return repo.default_branch.split('/').map(encodeURIComponent).join('/');
}

export function filesUrl(repo: Repository): string {
  return `${repo.html_url}/blob/${branchPath(repo)}/`;
}

export function newFileUrl(repo: Repository, filename: string, value: string): string {
  return `${repo.html_url}/new/${branchPath(repo)}?${new URLSearchParams({ filename, value })}`;
}
