// Times are epoch milliseconds.

export interface Account {
  kind: 'account';
  id: number;
  login: string;
  type: 'User' | 'Organization' | 'Bot';
  createdAt: number;
}

type Conclusion =
  | 'success'
  | 'failure'
  | 'timed_out'
  | 'neutral'
  | 'skipped'
  | 'cancelled'
  | 'stale'
  | 'action_required';

export interface Commit {
  sha: string;
  /** Null if its email belongs to no account. */
  authorId: number | null;
  /** When it was committed. */
  at: number;
  /** When it was first written, if it was rebased since. */
  authoredAt?: number;
  message: string;
  coAuthorId?: number;
  isMerge?: boolean;
  /** It changes no file. */
  isEmpty?: boolean;
  /** Names its files. Commits that share it have the same ones. By default it is the `sha`. */
  tree?: string;
  /** One for each check run; null for one that has not finished. */
  checks?: Conclusion | (Conclusion | null)[];
  statuses?: ('success' | 'failure' | 'error' | 'pending')[];
}

export interface Pull {
  number: number;
  authorId: number;
  /** When it was closed. */
  at: number;
  title: string;
  approverIds: number[];
  isRejected?: boolean;
  /** The default branch, unless given. */
  base?: string;
  /** Those of its own branch, oldest first. */
  commits?: Commit[];
}

export interface Release {
  tag: string;
  authorId: number;
  at: number;
}

export interface History {
  commits: Commit[];
  pulls: Pull[];
  releases: Release[];
}

/** Work that is generated day by day, and so goes on as time moves. */
export interface Habit {
  seed: string;
  /** From 0, idle, to 1, at work on most days. */
  pace: number;
  /** Without one, the author commits to the default branch, and merges pull requests there. */
  style?: 'contributes' | 'squashes' | 'pairs' | 'flaky' | 'steady' | 'empty' | 'copies';
  authorId: number;
  reviewerId: number;
  outsiderIds: number[];
  botId: number;
  until?: number;
}

export interface Repo extends History {
  kind: 'repo';
  id: number;
  ownerId: number;
  name: string;
  /** Full names in lower case, which redirect here. */
  formerNames: string[];
  description: string | null;
  language: string | null;
  topics: string[];
  stars: number;
  createdAt: number;
  /** One that is `barred` is public, but its organisation's IP allow list refuses the API. */
  visibility: 'public' | 'private' | 'blocked' | 'barred';
  /** Of everyone but the owner, by account id. */
  roles: Record<number, 'admin' | 'push'>;
  /** Each branch's files, by name. */
  branches: Record<string, Record<string, string>>;
  /** A fork is level with its parent, up to `syncedAt` if that is given. */
  parentId?: number;
  syncedAt?: number;
  habit?: Habit;
  /** The next time that the API is asked for it by name is the last time that it is public. */
  isAboutToHide?: boolean;
  /** What a sample repository is there to show. */
  lesson?: string;
}

export interface Gist {
  kind: 'gist';
  id: string;
  ownerId: number;
  content: string;
  isPublic: boolean;
  createdAt: number;
  forkOf?: string;
}

export type StandInRecord = Account | Repo | Gist;

export const DEFAULT_BRANCH = 'main';
