import { randomUUID } from 'node:crypto';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { Store } from '#src/store/database/database.ts';

/** The storage of a device that shares nothing with any other. */
export const newStorage = (now?: () => number) => ({
  prefix: randomUUID(),
  backend: { indexedDB: new IDBFactory(), IDBKeyRange },
  now,
});

export function newStore(viewer: string = randomUUID(), now?: () => number) {
  return new Store(viewer, newStorage(now));
}
