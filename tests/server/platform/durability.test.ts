import fs from 'node:fs';
import { cp, mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'drizzle-orm';
import { afterAll, afterEach, beforeAll, expect, it, vi } from 'vitest';
import type { Database } from '#server/platform/db/database.ts';
import { openPglite } from '#server/platform/db/pglite.ts';

let root: string;
let folder: string;
let database: Database;
/** The files and folders that were synced, by their inodes. */
const synced: number[] = [];
let syncedAtCreation: Set<number>;

const inodeOf = (...path: string[]) => fs.statSync(join(...path)).ino;
const unsynced = (parent: string, among: Set<number>) =>
  fs
    .readdirSync(parent, { recursive: true, encoding: 'utf8' })
    .filter((name) => !among.has(inodeOf(parent, name)));

/** Both ways to sync go on working, and are noted. */
async function watchSyncs() {
  synced.length = 0;
  const { fsyncSync } = fs;
  const note = (descriptor: number) => {
    fsyncSync(descriptor);
    synced.push(fs.fstatSync(descriptor).ino);
  };
  vi.spyOn(fs, 'fsyncSync').mockImplementation(note);
  const handle = await open(root);
  vi.spyOn(Object.getPrototypeOf(handle), 'sync').mockImplementation(async function () {
    note(this.fd);
  });
  await handle.close();
}

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'buildstake-durable-'));
  folder = join(root, 'database');
  await watchSyncs();
  database = await openPglite(folder);
  syncedAtCreation = new Set(synced);
  vi.restoreAllMocks();
  await database.db.execute(sql`create table notes (note text)`);
});

afterEach(() => vi.restoreAllMocks());

afterAll(async () => {
  await database.close();
  await rm(root, { recursive: true });
});

it('syncs the files of a new database, and last that it is no longer unfinished', () => {
  // No log covers these: PostgreSQL takes the files that it was created with for granted.
  expect(unsynced(join(folder, 'base', '1'), syncedAtCreation)).toEqual([]);
  expect(syncedAtCreation).toContain(inodeOf(folder, 'PG_VERSION'));
  expect(synced.lastIndexOf(inodeOf(root))).toBeGreaterThan(synced.indexOf(inodeOf(folder)));
  expect(fs.readdirSync(root)).toEqual(['database']);
});

it('syncs the log once for a commit, before it answers, and not for a read', async () => {
  const { db } = database;
  const { rows } = await db.execute(sql`select pg_walfile_name(pg_current_wal_lsn()) as name`);
  await watchSyncs();
  await db.transaction(async (tx) => {
    await tx.execute(sql`insert into notes values ('one')`);
    await tx.execute(sql`insert into notes values ('two')`);
    expect(synced).toEqual([]);
  });
  const log = inodeOf(folder, 'pg_wal', rows[0].name);
  expect(synced).toEqual([log]);
  await db.execute(sql`select * from notes`);
  expect(synced).toEqual([log]);
});

it('recovers a commit from a folder that was never closed, and syncs what it recovered', async () => {
  await database.db.execute(sql`insert into notes values ('kept')`);
  const crashed = join(root, 'crashed');
  await cp(folder, crashed, { recursive: true });
  await watchSyncs();
  const { db, close } = await openPglite(crashed);
  const syncedAtStart = [...synced];
  const { rows } = await db
    .execute(sql`select pg_relation_filepath('notes') as file from notes where note = 'kept'`)
    .finally(close);
  expect(rows).toHaveLength(1);
  expect(syncedAtStart).toContain(inodeOf(crashed, rows[0].file));
});
