import { type Api, createApi } from '#src/api/client.ts';
import { ApiError } from '#src/api/errors.ts';
import { Accounts } from '#src/store/database/accounts.ts';
import type { Store } from '#src/store/database/database.ts';
import { IN_PROCESS_URL } from '#tests/server/support/in-process.ts';
import type { Device } from './device.ts';
import { fetchFrom } from './network.ts';
import type { World } from './world.ts';

class WatchedAccounts extends Accounts {
  readonly opened = new Set<Store>();

  override storeOf(viewer: string) {
    const store = super.storeOf(viewer);
    this.opened.add(store);
    return store;
  }
}

/** A tab of the page, or the service worker. */
export class Tab {
  readonly name: string;
  readonly kind: 'tab' | 'worker';
  readonly device: Device;
  readonly accounts: WatchedAccounts;
  readonly api: Api;
  /** What it has begun and not finished. */
  readonly tasks: string[] = [];
  isAlive = true;
  #clockOffset = 0;
  readonly #world: World;

  constructor(world: World, device: Device, kind: Tab['kind'], number: number) {
    this.name = `${device.name}/${kind}${number}`;
    this.kind = kind;
    this.device = device;
    this.accounts = new WatchedAccounts(device.storage);
    this.#world = world;
    this.api = createApi({
      origin: IN_PROCESS_URL,
      fetch: (url, init) => fetchFrom(world, this, url, init),
      onExchange: ({ serverTime }) => {
        if (serverTime) this.#clockOffset = serverTime - device.now();
      },
    });
  }

  /** The session follows the device's account at once. Tasks keep the store that they began with. */
  get store() {
    return this.accounts.storeOf(this.device.viewer);
  }

  serverNow() {
    return this.device.now() + this.#clockOffset;
  }

  /** Runs up to the task's first step. The scheduler takes it from there. */
  start(name: string, task: () => Promise<unknown>) {
    this.tasks.push(name);
    return this.#world.scheduler.runAs(this, () => {
      task()
        .catch((error) => {
          const isExpected = error instanceof ApiError || error.name === 'DatabaseClosedError';
          if (!isExpected && this.isAlive) this.#world.crashes.push(error);
        })
        .finally(() => this.tasks.splice(this.tasks.indexOf(name), 1));
    });
  }

  async read<Value>(query: (store: Store) => Promise<Value>) {
    return (await this.#world.scheduler.runAtOnce(this, () => query(this.store))).result;
  }

  /** It writes and sends nothing more. Returns the steps that it was about to take. */
  async kill() {
    const { scheduler, locks } = this.#world;
    this.isAlive = false;
    locks.releaseAll(this);
    this.device.tabs.splice(this.device.tabs.indexOf(this), 1);
    for (const database of [this.accounts.device, ...this.accounts.opened]) database.close();
    const lost = scheduler.forget(this);
    await scheduler.runAs(this, () => lost.map((step) => step.cancel?.()));
    return lost;
  }
}
