import { Dexie } from 'dexie';
import type { AuthUser } from '../../domain/api/types.ts';
import { VISITOR } from '../../domain/headers.ts';
import type { Api } from '../api/client.ts';
import { merge, ONLY } from './cache.ts';
import { Store } from './database.ts';
import { Device } from './device.ts';

/** The databases on this device, and which of them is the current viewer's. */
export class Accounts {
  readonly device = new Device();
  /** False where the browser refuses storage and everything lives in memory. */
  readonly durable: boolean;
  readonly #stores = new Map<string, Store>();

  constructor(durable = true) {
    this.durable = durable;
  }

  static async open(): Promise<Accounts> {
    try {
      const accounts = new Accounts();
      await accounts.device.open();
      return accounts;
    } catch {
      const { indexedDB, IDBKeyRange } = await import('fake-indexeddb');
      Object.assign(Dexie.dependencies, { indexedDB, IDBKeyRange });
      return new Accounts(false);
    }
  }

  storeOf(viewer: string): Store {
    const store = this.#stores.get(viewer) ?? new Store(viewer);
    this.#stores.set(viewer, store);
    return store;
  }

  async viewer(): Promise<string> {
    return (await this.device.read('account')) ?? VISITOR;
  }

  async enter(user: AuthUser): Promise<void> {
    const entities = [{ kind: 'me', id: ONLY, value: user } as const];
    await merge(this.storeOf(user.id), { viewer: user.id, entities });
    await this.device.write('account', user.id);
  }

  /** Follows the server's word on who is signed in. An expired login keeps its waiting changes. */
  async reconcile(api: Api): Promise<void> {
    const before = await this.viewer();
    const { data } = await api.call('GET /api/profile/home/auth/user/', {});
    // Someone signed in or out meanwhile, and knows better than this reply.
    if ((await this.viewer()) !== before) return;
    if (data.authenticated) await this.enter(data);
    else if (before !== VISITOR) await this.device.write('account', null);
  }

  /** Only the server can end a login, so this needs the network. */
  async signOut(api: Api): Promise<void> {
    const viewer = await this.viewer();
    await api.call('POST /api/passport/logout/', {});
    await this.device.write('account', null);
    if (viewer === VISITOR) return;
    const store = this.storeOf(viewer);
    this.#stores.delete(viewer);
    await store.delete();
  }
}
