import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { Dexie } from 'dexie';
import { IDBFactory } from 'fake-indexeddb';
import { Store } from '../../../src/store/database.ts';

/** A store on a device of its own. */
export function newStore(viewer: string = randomUUID(), now?: () => number) {
  useNewDevice();
  return new Store(viewer, now);
}

/** Databases made from here on share nothing with earlier ones. */
export function useNewDevice() {
  Object.assign(Dexie.dependencies, { indexedDB: new IDBFactory(), IDBKeyRange });
}
