import type { Table } from 'dexie';
import type { Logged } from '../log/events.ts';
import type { DraftRow, FlowRow, Intent, TransactionRow } from '../log/projections.ts';
import { Database, type StorageOptions } from './indexed-db.ts';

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

export interface FileRow {
  id: string;
  /** Bytes, as Safari's private windows refuse to store a Blob. */
  bytes: ArrayBuffer;
  savedAt: number;
}

/** One viewer's database: an account's, or the visitors'. */
export class Store extends Database {
  declare events: Table<Logged, number, Omit<Logged, 'seq'>>;
  declare files: Table<FileRow, string>;
  declare client: Table<{ id: string }, string>;

  declare outbox: Table<Intent, string>;
  declare drafts: Table<DraftRow, string>;
  declare flows: Table<FlowRow, string>;
  declare transactions: Table<TransactionRow, string>;

  declare entities: Table<EntityRow, [kind: string, id: string]>;
  declare lists: Table<ListRow, string>;
  declare chainReads: Table<Saved<unknown> & { key: string }, string>;

  readonly viewer: string;
  /** Tells this store from one of the same name that it replaced. */
  readonly instance = randomId();

  constructor(viewer: string, storage?: StorageOptions) {
    super(viewer, storage);
    this.viewer = viewer;
    this.version(1).stores({
      events: '++seq',
      files: 'id, savedAt',
      client: 'id',
      outbox: 'target, status',
      drafts: 'key',
      transactions: 'id, status',
      entities: '[kind+id], savedAt',
      lists: 'key',
      chainReads: 'key, savedAt',
    });
    this.version(2)
      .stores({ flows: 'flow' })
      // Version 1 cached projects and holdings in shapes that screens cannot read.
      .upgrade(async (transaction) => {
        const entities = transaction.table('entities').where('[kind+id]');
        await entities.between(['project', ''], ['project', '\uffff']).delete();
        await transaction.table('chainReads').clear();
      });
    // Born with the log's sequence numbers and deleted with them, so the pair never repeats.
    this.on('populate', (transaction) => transaction.table('client').add({ id: randomId() }));
    // Once deleted it stays closed. Dexie would open it again, and a late reply would bring back a
    // signed-out account's data, or settle an intent of the next log that has the same number.
    this.on('versionchange', ({ newVersion }) => {
      if (newVersion !== null) return;
      this.close();
      this.onTrouble?.('deleted', this);
      return false;
    });
  }
}

/** A version 4 UUID. `crypto.randomUUID` is missing on a plain-HTTP address. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const hex = Array.from(bytes, (byte) => (byte % 16).toString(16)).join('');
  return hex.replace(/(.{8})(.{4}).(.{3}).(.{3})(.{12})/, '$1-$2-4$3-a$4-$5');
}
