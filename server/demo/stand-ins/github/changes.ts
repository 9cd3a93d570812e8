import { randomBytes } from 'node:crypto';
import { DAY } from '#domain/time.ts';
import {
  type Account,
  type Commit,
  DEFAULT_BRANCH,
  type Gist,
  type Pull,
  type Repo,
} from './records.ts';
import type { Store } from './store.ts';

export function addAccount(
  store: Store,
  login: string,
  ageInDays: number,
  type: Account['type'] = 'User',
): Account {
  const createdAt = store.clock.now() - ageInDays * DAY;
  return store.put({ kind: 'account', id: store.nextId(), login, type, createdAt });
}

/** One of the stand-in's regulars, made on first use. */
export function regular(store: Store, login: string): Account {
  const type = login.endsWith('[bot]') ? 'Bot' : 'User';
  return store.accountNamed(login) ?? addAccount(store, login, 2000, type);
}

/** Public and empty, unless `more` says otherwise. */
export function addRepo(store: Store, owner: Account, name: string, more?: Partial<Repo>): Repo {
  return store.put<Repo>({
    kind: 'repo',
    id: store.nextId(),
    ownerId: owner.id,
    name,
    formerNames: [],
    description: null,
    language: null,
    topics: [],
    stars: 0,
    createdAt: store.clock.now(),
    visibility: 'public',
    roles: {},
    branches: {},
    commits: [],
    pulls: [],
    releases: [],
    ...more,
  });
}

export function renameRepo(store: Store, repo: Repo, name: string): void {
  repo.formerNames.push(store.fullName(repo).toLowerCase());
  store.put(Object.assign(repo, { name }));
}

export function addGist(store: Store, owner: Account, content: string, more?: Partial<Gist>): Gist {
  const id = randomBytes(16).toString('hex');
  const createdAt = store.clock.now();
  const gist = { id, ownerId: owner.id, content, isPublic: true, createdAt, ...more };
  return store.put<Gist>({ kind: 'gist', ...gist });
}

/** One that is on no default branch, such as a pull request's own. */
export function newCommit(store: Store, author: Account, more?: Partial<Commit>): Commit {
  const sha = randomBytes(20).toString('hex');
  const message = 'Push a sample commit';
  return { sha, authorId: author.id, at: store.clock.now(), message, ...more };
}

export function pushCommit(
  store: Store,
  repo: Repo,
  author: Account,
  more?: Partial<Commit>,
): void {
  repo.commits.push(newCommit(store, author, more));
  store.put(repo);
}

export function commitFile(
  store: Store,
  repo: Repo,
  author: Account,
  { name, content, branch = DEFAULT_BRANCH }: { name: string; content: string; branch?: string },
): void {
  repo.branches[branch] = { ...repo.branches[branch], [name]: content };
  if (branch === DEFAULT_BRANCH) pushCommit(store, repo, author, { message: `Create ${name}` });
  store.put(repo);
}

export function mergePull(store: Store, repo: Repo, author: Account, more?: Partial<Pull>): Pull {
  // Generated pull requests have the numbers from 1,000 up.
  const number = repo.pulls.length + 1;
  const title = 'Merge a sample change';
  const pull = {
    number,
    authorId: author.id,
    at: store.clock.now(),
    title,
    approverIds: [],
    ...more,
  };
  repo.pulls.push(pull);
  store.put(repo);
  return pull;
}
