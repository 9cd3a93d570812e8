import { sql } from 'drizzle-orm';
import type { Clock } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/db/database.ts';
import { standInRecords } from '../tables.ts';
import type { Account, Gist, Repo, StandInRecord } from './records.ts';

/** Far above GitHub's own ids, so that no invented account is taken for a real one. */
export const FIRST_ID = 9_000_000_000_000;

/** The stand-in's records. They are read from memory, so only one process may hold them. */
export class Store {
  readonly accounts = new Map<number, Account>();
  readonly repos = new Map<number, Repo>();
  readonly gists = new Map<string, Gist>();
  readonly clock: Clock;
  readonly #unsaved = new Set<StandInRecord>();
  #lastId = FIRST_ID;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  nextId(): number {
    return ++this.#lastId;
  }

  /** Adds a record, or notes that it changed. */
  put<R extends StandInRecord>(record: R): R {
    if (record.kind === 'gist') this.gists.set(record.id, record);
    else if (record.kind === 'repo') this.repos.set(record.id, record);
    else this.accounts.set(record.id, record);
    if (record.kind !== 'gist') this.#lastId = Math.max(this.#lastId, record.id);
    this.#unsaved.add(record);
    return record;
  }

  account(id: number): Account {
    const account = this.accounts.get(id);
    if (!account) throw new Error(`The GitHub stand-in has no account ${id}.`);
    return account;
  }

  accountNamed(login: string): Account | undefined {
    const wanted = login.toLowerCase();
    return [...this.accounts.values()].find((account) => account.login.toLowerCase() === wanted);
  }

  fullName(repo: Repo): string {
    return `${this.account(repo.ownerId).login}/${repo.name}`;
  }

  repoNamed(owner: string, name: string): Repo | undefined {
    const ownerId = this.accountNamed(owner)?.id;
    return [...this.repos.values()].find(
      (repo) => repo.ownerId === ownerId && repo.name.toLowerCase() === name.toLowerCase(),
    );
  }

  clear(): void {
    for (const held of [this.accounts, this.repos, this.gists, this.#unsaved]) held.clear();
    this.#lastId = FIRST_ID;
  }

  async load(db: Db): Promise<void> {
    const rows = await db.select().from(standInRecords);
    this.clear();
    for (const { record } of rows) this.put(record as StandInRecord);
    this.#unsaved.clear();
  }

  async save(db: Db): Promise<void> {
    const rows = [...this.#unsaved].map((record) => ({ key: String(record.id), record }));
    if (rows.length === 0) return;
    this.#unsaved.clear();
    await db
      .insert(standInRecords)
      .values(rows)
      .onConflictDoUpdate({ target: standInRecords.key, set: { record: sql`excluded.record` } });
  }
}

export function roleIn(repo: Repo, account: Account | undefined): 'admin' | 'push' | undefined {
  return account && (repo.ownerId === account.id ? 'admin' : repo.roles[account.id]);
}
