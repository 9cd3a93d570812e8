// What happened in one week, before anything is judged. Times are epoch milliseconds.

export interface Person {
  /** GitHub's id; null for a commit whose email belongs to no account. */
  id: number | null;
  login: string;
  isBot: boolean;
}

export interface Happening {
  title: string;
  /** The repository's name, or the contract's address. */
  source: string;
  url: string | null;
  at: number;
}

export interface Work extends Happening {
  author: Person;
}

export interface Commit extends Work {
  sha: string;
  isMerge: boolean;
  /** A fork has it from its parent, or from the original of them all. */
  isInherited: boolean;
  /** It was made elsewhere and pushed here, as a clone's history is. */
  isOlderThanRepo?: boolean;
  /** The accounts that its trailers name. One with no id is known by its login alone. */
  coAuthors?: Omit<Person, 'isBot'>[];
  /** Undefined if its parent was not read. */
  isEmpty?: boolean;
  /** Someone else's older repository that had the same files first. */
  copyOf?: string;
  /** Merging made it out of a pull request's own commits, which earn their days in its place. */
  isRewritten?: boolean;
}

export interface Pull extends Work {
  /** Undefined if its reviews were not read. */
  approvers?: Person[];
  isEmpty?: boolean;
}

export interface Checks extends Happening {
  passed: boolean;
}

/** One for each address, which is its title. */
export interface Caller extends Happening {
  isTeam: boolean;
  /** It also called in an earlier week. */
  isReturning: boolean;
}

export interface WeekOfWork {
  commits: Commit[];
  pulls: Pull[];
  releases: Work[];
  checks: Checks[];
  callers: Caller[];
}

export interface Scope {
  /** For a builder, only this account's work counts. For a project, anyone's does. */
  builderId?: number;
  builderLogin?: string;
  teamIds: readonly number[];
  /** Repositories that are someone else's, whose contributors are no credit to a builder. */
  guestIn: readonly string[];
  /** For a project: when another one released a repository, by the repository's name. */
  releasedAt?: ReadonlyMap<string, number>;
  /** Nothing later counts: the present, or the contest's end. */
  until: number;
}
