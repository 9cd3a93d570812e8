import { Dexie } from 'dexie';

/** Where a set of databases lives. By default, in the browser's own IndexedDB. */
export interface StorageOptions {
  prefix?: string;
  backend?: { indexedDB: IDBFactory; IDBKeyRange: typeof IDBKeyRange };
  /** The device's clock. */
  now?: () => number;
  onTrouble?: (trouble: 'full' | 'wiped' | 'deleted', database: Database) => void;
}

/** A Dexie database that reports a full disk, and being erased while it is open. */
export class Database extends Dexie {
  readonly now: () => number;
  readonly onTrouble: StorageOptions['onTrouble'];

  constructor(
    name: string,
    { prefix = 'buildstake', backend, now, onTrouble }: StorageOptions = {},
  ) {
    super(`${prefix}-${name}`, backend);
    this.now = now ?? Date.now;
    this.onTrouble = onTrouble;
    let wasOpen = false;
    let isNew = false;
    this.on('populate', () => {
      isNew = true;
    });
    // Dexie opens an erased database again by itself, empty.
    const noticeErasure = (): void => {
      if (wasOpen && isNew) setTimeout(() => onTrouble?.('wiped', this));
      wasOpen = true;
      isNew = false;
    };
    this.on('ready', noticeErasure, true);
  }

  /** Every write goes through here. Calls nest into one transaction. */
  atomically<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.transaction('rw', this.tables, work).catch((error: unknown) => {
      if (isFull(error)) setTimeout(() => this.onTrouble?.('full', this));
      throw error;
    });
  }
}

export function isFull(error: unknown): boolean {
  const { name, inner, failures = [] } = Object(error);
  return name === 'QuotaExceededError' || [inner, ...failures].filter(Boolean).some(isFull);
}
