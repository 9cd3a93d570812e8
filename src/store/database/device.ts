import type { Table } from 'dexie';
import type { Address } from '#domain/points/staking.ts';
import { Database, type StorageOptions } from './indexed-db.ts';

interface Settings {
  /** The id of the signed-in user. */
  account: string | null;
  /** The account whose login ran out by itself. Its changes wait for it. */
  lapsed: string | null;
  /** Someone signed out, and the server has yet to hear of it. */
  logoutDue: boolean;
  /** The account that signed out, until its database is deleted. */
  erasureDue: string | null;
  /** Rises with every sign-in and sign-out. */
  turn: number;
  /** The injected wallet that they signed in with. */
  walletId: string;
  /** The server's clock minus the device's, in milliseconds. */
  clockOffset: number;
}

export interface PracticeKey {
  address: Address;
  privateKey: `0x${string}`;
  /** `sample` is a demo person's key, which needs no backup. `project` is not for signing in. */
  origin: 'made' | 'imported' | 'sample' | 'project';
  backup: 'due' | 'postponed' | 'done';
}

/** What belongs to the device rather than to an account. Signing out deletes none of it. */
export class Device extends Database {
  declare settings: Table<unknown, string>;
  declare practiceKeys: Table<PracticeKey, Address>;

  constructor(storage?: StorageOptions) {
    super('device', storage);
    this.version(1).stores({ settings: '', practiceKeys: 'address' });
  }

  async read<Name extends keyof Settings>(name: Name): Promise<Settings[Name] | undefined> {
    return (await this.settings.get(name)) as Settings[Name] | undefined;
  }

  async write<Name extends keyof Settings>(name: Name, value: Settings[Name]): Promise<void> {
    await this.atomically(() => this.settings.put(value, name));
  }

  async saveKey(key: PracticeKey): Promise<void> {
    await this.atomically(() => this.practiceKeys.put(key));
  }

  ownKeys(): Promise<PracticeKey[]> {
    return this.practiceKeys
      .filter(({ origin }) => origin === 'made' || origin === 'imported')
      .toArray();
  }

  keyFor(address: Address): Promise<PracticeKey | undefined> {
    return this.practiceKeys.where('address').equalsIgnoreCase(address).first();
  }
}
