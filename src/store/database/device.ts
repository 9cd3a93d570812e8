import type { Table } from 'dexie';
import type { AuthUser, KeptCopy } from '#domain/api/types.ts';
import { type Address, sameAddress } from '#domain/points/staking.ts';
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
  /** `sample` is a demo person's key, which the demo hands out. `project` is not for signing in. */
  origin: 'made' | 'imported' | 'sample' | 'project';
  /** Missing on the keys of release 0.1.0, whose word on a backup may be untrue. */
  keeping?: 'due' | 'postponed' | 'kept';
  /** The user for whose project it is. */
  owner?: string;
  /** What the server was given to keep. */
  copies?: KeptCopy[];
}

/** Whether it can be brought back once it has left this device. */
export function isKept({ origin, keeping }: PracticeKey): boolean {
  return keeping === 'kept' || origin === 'sample';
}

export function belongsTo({ address, owner }: PracticeKey, user: AuthUser): boolean {
  return owner === user.id || sameAddress(address, user.wallet_address);
}

/** What belongs to the device rather than to an account, and keys, which outlast a lapsed login. */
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

  /** Keys that were brought back for this user. */
  async saveKeysOf(owner: string, keys: PracticeKey[]): Promise<void> {
    const owned = keys.map((key) => (key.origin === 'project' ? { ...key, owner } : key));
    await this.atomically(() => this.practiceKeys.bulkPut(owned));
  }

  /** Does not put back a key that a sign-out has taken meanwhile. */
  async changeKey(address: Address, change: Pick<PracticeKey, 'keeping' | 'owner'>): Promise<void> {
    await this.atomically(() => this.practiceKeys.update(address, change));
  }

  /** Adds to the copies that each has. */
  async markKept(kept: { address: Address; copies: KeptCopy[] }[]): Promise<void> {
    await this.atomically(async () => {
      for (const { address, copies } of kept) {
        await this.practiceKeys.update(address, (key) => {
          const others = key.copies?.filter(
            (old) => !copies.some(({ token }) => token === old.token),
          );
          key.copies = [...(others ?? []), ...copies];
          key.keeping = 'kept';
        });
      }
    });
  }

  /** Removes every key that can be brought back. Any other goes only if its owner gave it up. */
  async dropKeys(givenUp: Address[]): Promise<void> {
    const leaving = this.practiceKeys.filter((key) => isKept(key) || givenUp.includes(key.address));
    await this.atomically(() => leaving.delete());
  }

  keysOf(user: AuthUser): Promise<PracticeKey[]> {
    return this.practiceKeys.filter((key) => belongsTo(key, user)).toArray();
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
