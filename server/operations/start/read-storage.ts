import { Readable, type Writable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setTimeout as pause } from 'node:timers/promises';
import { PGlite } from '@electric-sql/pglite';
import { drizzle as overPostgres } from 'drizzle-orm/node-postgres';
import { drizzle as overPglite } from 'drizzle-orm/pglite';
import { SECOND } from '#domain/time.ts';
import {
  claimDataFolder,
  type DataFolder,
  LOCK_LAPSES_AFTER,
} from '#server/platform/data-folder.ts';
import type { Db } from '#server/platform/db/database.ts';
import { databaseOver } from '#server/platform/db/pglite.ts';
import { startDurably } from '#server/platform/db/pglite-durable.ts';
import { connectPostgres } from '#server/platform/db/postgres-connect.ts';
import { restoreBackup } from '../backup/restore-backup.ts';
import { writeBackup } from '../backup/write-backup.ts';
import { askForSnapshot, clearSnapshots, readSnapshotAddress } from './snapshots.ts';
import { requireExisting, type Storage } from './storage.ts';

/** Reads while a server may be running, and without migrating: it may be of another version. */
export function readStorage<T>(storage: Storage, read: (db: Db) => Promise<T>): Promise<T> {
  return visit(storage, read, async (snapshot) => {
    const bytes = await buffer(snapshot);
    const { db, close } = await databaseOver(await PGlite.create());
    return restoreBackup(db, () => Readable.from([bytes]))
      .then(() => read(db))
      .finally(close);
  });
}

export function backUpStorage(storage: Storage, destination: Writable, now: number): Promise<void> {
  return visit(
    storage,
    (db) => writeBackup(db, destination, now),
    (snapshot) => pipeline(snapshot, destination),
  );
}

async function visit<T>(
  storage: Storage,
  read: (db: Db) => Promise<T>,
  readSnapshot: (snapshot: Readable) => Promise<T>,
): Promise<T> {
  requireExisting(storage);
  if (storage.databaseUrl) return visitPostgres(storage.databaseUrl, read);
  const folder = await reach(storage.dataFolder);
  if (folder instanceof Readable) return readSnapshot(folder);
  try {
    await clearSnapshots(folder.path);
    const client = await startDurably(folder.database);
    return await read(overPglite({ client, casing: 'snake_case' })).finally(() => client.close());
  } finally {
    await folder.release();
  }
}

/**
 * The folder, or a snapshot from the server that holds it. A server that has died leaves its lock,
 * and its process may seem to live on, as a zombie or in another container. That lock lapses.
 */
async function reach(dataFolder: string): Promise<DataFolder | Readable> {
  const interval = SECOND / 2;
  let address: string | undefined;
  for (let waited = 0; ; waited += interval) {
    // A server that is stopping takes its address away before its lock.
    address = (await readSnapshotAddress(dataFolder)) ?? address;
    try {
      return await claimDataFolder(dataFolder);
    } catch (refusal) {
      if (!address || waited > LOCK_LAPSES_AFTER + 5 * SECOND) throw refusal;
    }
    const snapshot = await askForSnapshot(address);
    if (snapshot) return snapshot;
    if (waited === interval)
      console.log('The server does not answer. Waiting up to a minute for its lock…');
    await pause(interval);
  }
}

async function visitPostgres<T>(url: string, read: (db: Db) => Promise<T>): Promise<T> {
  const { client } = await connectPostgres(url);
  return read(overPostgres({ client, casing: 'snake_case' })).finally(() => client.end());
}
