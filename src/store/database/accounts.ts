import type { AuthUser } from '#domain/api/types.ts';
import type { Address } from '#domain/points/staking.ts';
import { SECOND } from '#domain/time.ts';
import { VISITOR } from '#domain/web/headers.ts';
import type { Api, Reply } from '#src/api/client.ts';
import { merge, ONLY } from '../cache/cache.ts';
import { Store } from './database.ts';
import { Device } from './device.ts';
import type { StorageOptions } from './indexed-db.ts';
import { withLock } from './locks.ts';

/** These two decide whether the page calls itself offline, so they give up sooner than others. */
const CHECK_IN = { timeout: 8 * SECOND };

/** Why the browser is not keeping everything. With `refused` and `full`, all lives in memory. */
export type StorageTrouble = 'refused' | 'full' | 'wiped';

/** A request that signs in, by any method. */
export type AskForLogin = () => Promise<Reply<{ user: AuthUser }>>;

/** The databases on this device, and which of them is the current viewer's. */
export class Accounts {
  readonly device: Device;
  readonly trouble: StorageTrouble | null;
  readonly #storage: StorageOptions;
  readonly #stores = new Map<string, Store>();

  constructor(storage: StorageOptions = {}, trouble: StorageTrouble | null = null) {
    this.#storage = storage;
    this.device = new Device(storage);
    this.trouble = trouble;
  }

  storeOf(viewer: string): Store {
    const held = this.#stores.get(viewer);
    if (held) return held;
    const store = new Store(viewer, this.#storage);
    // A sign-out in another tab deletes it. Signing in again starts a new one.
    store.on('versionchange', () => void this.#stores.delete(viewer));
    this.#stores.set(viewer, store);
    return store;
  }

  async viewer(): Promise<string> {
    return (await this.device.read('account')) ?? VISITOR;
  }

  signIn(api: Api, ask: AskForLogin): Promise<void> {
    return this.#changeLogin(async () => {
      await this.#finishLogout(api);
      await this.enter((await ask()).data.user);
    });
  }

  /** Before a sign-in that leaves the page, or the logout would end the login that it brings back. */
  settleLogout(api: Api): Promise<void> {
    return this.#changeLogin(() => this.#finishLogout(api));
  }

  enter(user: AuthUser): Promise<void> {
    return this.#changeAccount(async () => {
      await this.#nextTurn();
      await this.#switchTo(user);
    });
  }

  /** Works offline: the server hears of it at the next check-in. */
  signOut(keysGivenUp: Address[] = []): Promise<void> {
    return this.#changeAccount(async () => {
      const viewer = await this.viewer();
      if (viewer === VISITOR) return;
      await this.device.atomically(async () => {
        await this.#nextTurn();
        await this.device.write('logoutDue', true);
        await this.device.write('erasureDue', viewer);
        await this.device.write('account', null);
        await this.device.write('lapsed', null);
        await this.device.dropKeys(keysGivenUp);
      });
      await this.#finishErasure();
    });
  }

  /** Follows the server's word on who is signed in. An expired login keeps its waiting changes. */
  async reconcile(api: Api): Promise<void> {
    const [before, turn] = await this.#changeAccount(() => this.#standing());
    if (await this.device.read('logoutDue')) await this.settleLogout(api);
    const { data } = await api.call('GET /api/profile/home/auth/user/', CHECK_IN);
    await this.#changeAccount(async () => {
      const [viewer, turnNow] = await this.#standing();
      // Someone signed in or out meanwhile, and knows better than this reply.
      if (viewer !== before || turnNow !== turn) return;
      if (data.authenticated) return this.#switchTo(data);
      if (before === VISITOR) return;
      await this.#forgetReplies(before);
      await this.device.atomically(async () => {
        await this.device.write('lapsed', before);
        await this.device.write('account', null);
      });
    });
  }

  /** If the login that ran out was that of one of these deleted accounts, nothing waits for it. */
  eraseLapsed(deleted: string[]): Promise<void> {
    return this.#changeAccount(async () => {
      const lapsed = await this.device.read('lapsed');
      if (!lapsed || !deleted.includes(lapsed) || lapsed === (await this.viewer())) return;
      await this.device.atomically(async () => {
        await this.device.write('erasureDue', lapsed);
        await this.device.write('lapsed', null);
      });
      await this.#finishErasure();
    });
  }

  async #standing(): Promise<[viewer: string, turn: number | undefined]> {
    return [await this.viewer(), await this.device.read('turn')];
  }

  async #nextTurn(): Promise<void> {
    await this.device.write('turn', ((await this.device.read('turn')) ?? 0) + 1);
  }

  /** Whole replies hold the emails and private details, which must not outlast the login. */
  async #forgetReplies(viewer: string): Promise<void> {
    const entities = this.storeOf(viewer).entities.where('[kind+id]');
    await entities.between(['reply', ''], ['reply', '\uffff']).delete();
  }

  async #switchTo(user: AuthUser): Promise<void> {
    const before = await this.viewer();
    if (before !== VISITOR && before !== user.id) await this.#forgetReplies(before);
    const entities = [{ kind: 'me', id: ONLY, value: user } as const];
    await merge(this.storeOf(user.id), { viewer: user.id, entities });
    await this.device.write('account', user.id);
  }

  async #finishErasure(): Promise<void> {
    const viewer = await this.device.read('erasureDue');
    if (!viewer) return;
    const store = this.storeOf(viewer);
    this.#stores.delete(viewer);
    await store.delete();
    await this.device.write('erasureDue', null);
  }

  async #finishLogout(api: Api): Promise<void> {
    if (!(await this.device.read('logoutDue'))) return;
    await api.call('POST /api/passport/logout/', CHECK_IN);
    await this.device.write('logoutDue', false);
  }

  /** One at a time, so that a late logout cannot end the login that followed it. */
  #changeLogin(work: () => Promise<void>): Promise<void> {
    return withLock(`${this.device.name}:login`, work);
  }

  /** One at a time, after any sign-out that a closed tab left half done. Never awaits the network. */
  #changeAccount<Result>(work: () => Promise<Result>): Promise<Result> {
    return withLock(`${this.device.name}:account`, async () => {
      await this.#finishErasure();
      return work();
    });
  }
}
