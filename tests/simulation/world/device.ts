import { IDBKeyRange } from 'fake-indexeddb';
import { VISITOR } from '#domain/web/headers.ts';
import type { StorageOptions } from '#src/store/database/indexed-db.ts';
import type { Intent } from '#src/store/log/projections.ts';
import { newDisk } from './disk.ts';
import { Tab } from './tab.ts';
import type { World } from './world.ts';

/** One browser profile: its storage, its cookie, its clock and its open tabs. */
export class Device {
  readonly name: string;
  readonly storage: StorageOptions;
  readonly tabs: Tab[] = [];
  /** The login token in its cookie jar. */
  cookie: string | undefined;
  /** How far its clock is ahead of the server's. */
  skew = 0;
  offline = false;
  #opened = 0;
  readonly #disk: ReturnType<typeof newDisk>;
  readonly #world: World;

  constructor(world: World, name: string) {
    this.name = name;
    this.#world = world;
    this.#disk = newDisk(world.scheduler);
    const backend = { indexedDB: this.#disk.indexedDB, IDBKeyRange };
    this.storage = { prefix: name, backend, now: () => this.now() };
  }

  now() {
    return this.#world.site.clock.time + this.skew;
  }

  open(kind: 'tab' | 'worker') {
    const tab = new Tab(this.#world, this, kind, ++this.#opened);
    this.tabs.push(tab);
    return tab;
  }

  /** An open tab of the page, or a new one. */
  anyTab() {
    const pages = this.tabs.filter(({ kind }) => kind === 'tab');
    const { chance } = this.#world;
    const wantsAnother = pages.length === 0 || (pages.length === 1 && chance.odds(0.2));
    return wantsAnother ? this.open('tab') : chance.pick(pages);
  }

  setting(name: string) {
    return this.#disk.get(`${this.name}-device`, 'settings', name);
  }

  get viewer(): string {
    return this.setting('account') ?? VISITOR;
  }

  rows(viewer: string, table: string) {
    return this.#disk.rows(`${this.name}-${viewer}`, table);
  }

  clientOf(viewer: string): string | undefined {
    return this.rows(viewer, 'client')[0]?.id;
  }

  /** What the panel of waiting and refused changes lists. */
  panel(viewer: string): Intent[] {
    return this.rows(viewer, 'outbox').sort((a, b) => a.seq - b.seq);
  }
}
