import { Dexie, type Table } from 'dexie';
import type { Logged } from './events.ts';
import type { Intent, TransactionRow } from './projections.ts';

export interface Saved<Value> {
  value: Value;
  /** By the device's clock. */
  savedAt: number;
}

export interface EntityRow extends Saved<unknown> {
  kind: string;
  id: string;
  version: number;
}

export interface ListRow {
  key: string;
  ids: string[];
  /** How many of `ids` the latest pass has seen. The rest are older, kept for offline use. */
  confirmed: number;
  nextCursor: string | null;
  total: number;
  savedAt: number;
}

/** One viewer's database: an account's, or the visitors'. */
export class Store extends Dexie {
  declare events: Table<Logged, number, Omit<Logged, 'seq'>>;
  declare outbox: Table<Intent, string>;
  declare transactions: Table<TransactionRow, string>;
  declare entities: Table<EntityRow, [kind: string, id: string]>;
  declare lists: Table<ListRow, string>;
  declare chainReads: Table<Saved<unknown> & { key: string }, string>;
  declare client: Table<{ id: string }, string>;

  readonly viewer: string;
  readonly now: () => number;

  constructor(viewer: string, now: () => number = Date.now) {
    super(`buildstake-${viewer}`);
    this.viewer = viewer;
    this.now = now;
    this.version(1).stores({
      events: '++seq',
      outbox: 'target, status',
      transactions: 'id, status',
      entities: '[kind+id]',
      lists: 'key',
      chainReads: 'key',
      client: 'id',
    });
    // Born with the log's sequence numbers and deleted with them, so the pair never repeats.
    this.on('populate', (transaction) => transaction.table('client').add({ id: randomId() }));
  }

  atomically<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.transaction('rw', this.tables, work);
  }
}

/** `crypto.randomUUID` is missing on a plain-HTTP address. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
