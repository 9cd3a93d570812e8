import { createReadStream } from 'node:fs';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { PGlite } from '@electric-sql/pglite';
import { drizzle as overPostgres } from 'drizzle-orm/node-postgres';
import { drizzle as overPglite } from 'drizzle-orm/pglite';
import { claimDataFolder, type DataFolder } from '#server/platform/data-folder.ts';
import type { Db } from '#server/platform/db/database.ts';
import { databaseOver } from '#server/platform/db/pglite.ts';
import { startDurably } from '#server/platform/db/pglite-durable.ts';
import { connectPostgres } from '#server/platform/db/postgres-connect.ts';
import { restoreBackup } from '../backup/restore-backup.ts';
import { writeBackup } from '../backup/write-backup.ts';
import { withSnapshot } from './snapshots.ts';
import { requireExisting, type Storage } from './storage.ts';

/** Reads while a server may be running, and without migrating: it may be of another version. */
export function readStorage<T>(storage: Storage, read: (db: Db) => Promise<T>): Promise<T> {
  return visit(storage, read, async (snapshot) => {
    const { db, close } = await databaseOver(await PGlite.create());
    return restoreBackup(db, () => createReadStream(snapshot))
      .then(() => read(db))
      .finally(close);
  });
}

export function backUpStorage(storage: Storage, destination: Writable, now: number): Promise<void> {
  return visit(
    storage,
    (db) => writeBackup(db, destination, now),
    (snapshot) => pipeline(createReadStream(snapshot), destination),
  );
}

async function visit<T>(
  storage: Storage,
  read: (db: Db) => Promise<T>,
  readSnapshot: (file: string) => Promise<T>,
): Promise<T> {
  requireExisting(storage);
  if (storage.databaseUrl) return visitPostgres(storage.databaseUrl, read);
  let folder: DataFolder;
  try {
    folder = await claimDataFolder(storage.dataFolder);
  } catch (refusal) {
    return withSnapshot(storage.dataFolder, readSnapshot, refusal);
  }
  try {
    const client = await startDurably(folder.database);
    return await read(overPglite({ client, casing: 'snake_case' })).finally(() => client.close());
  } finally {
    await folder.release();
  }
}

async function visitPostgres<T>(url: string, read: (db: Db) => Promise<T>): Promise<T> {
  const { client } = await connectPostgres(url);
  return read(overPostgres({ client, casing: 'snake_case' })).finally(() => client.end());
}
