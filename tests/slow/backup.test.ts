import { randomBytes } from 'node:crypto';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { PGlite } from '@electric-sql/pglite';
import { sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { drizzle } from 'drizzle-orm/pglite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { readLengths } from '#server/contest/lists/lengths.ts';
import { builderListings, projectListings } from '#server/contest/lists/tables.ts';
import { readTally } from '#server/contest/lists/tallied.ts';
import { talliedFeed } from '#server/feed/posts/lists.ts';
import { posts } from '#server/feed/posts/tables.ts';
import { qualified, readTables, rowsOf } from '#server/operations/backup/catalogue.ts';
import { restoreBackup } from '#server/operations/backup/restore-backup.ts';
import { writeBackup } from '#server/operations/backup/write-backup.ts';
import { users } from '#server/people/profiles/tables.ts';
import type { Db } from '#server/platform/db/database.ts';
import { migrationSettings } from '#server/platform/db/migration-settings.ts';
import { useOwnDemo } from '#tests/server/support/own-demo.ts';
import { openDatabase, usePostgres } from './support/outside.ts';

const demo = useOwnDemo();
const newDatabase = usePostgres();
const closers: (() => Promise<void>)[] = [];
let backup: Buffer;

async function emptyDatabase() {
  const { db, close } = await openDatabase(await newDatabase());
  closers.push(close);
  return db;
}

async function backUp(db: Db, meanwhile?: () => Promise<unknown>) {
  // It holds nothing back, so the backup waits for its reader.
  const pipe = new PassThrough({ highWaterMark: 1 });
  const read = async () => {
    await new Promise((resolve) => pipe.once('readable', resolve));
    await meanwhile?.();
    return buffer(pipe);
  };
  return (await Promise.all([read(), writeBackup(db, pipe, 0)]))[0];
}

const restore = (db: Db, bytes: Buffer) => restoreBackup(db, () => Readable.from([bytes]));
const rewritten = (change: (text: string) => string) => gzipSync(change(`${gunzipSync(backup)}`));

/** Every row of every table, by another route than the backup's. */
async function contentsOf(db: Db) {
  const contents: Record<string, string[]> = {};
  for (const { name } of await readTables(db)) {
    const rows = await db.transaction(async (tx) => {
      await tx.execute(sql`set local timezone = 'UTC'`);
      return rowsOf<{ hash: string }>(
        tx,
        sql`select md5(t::text) as hash from ${qualified(name)} t`,
      );
    });
    contents[name] = rows.map(({ hash }) => hash).sort();
  }
  return contents;
}

beforeAll(async () => {
  const shortIntro = 'Tab\t"quote" \\ \r\n\u2028 😀 null';
  await demo.services.db.update(users).set({ shortIntro });
  backup = await backUp(demo.services.db);
});

afterAll(() => Promise.all(closers.map((close) => close())));

it('carries every row of a whole demo to PostgreSQL, with its keys', async () => {
  const db = await emptyDatabase();
  const { rows } = await restore(db, backup);
  const contents = await contentsOf(demo.services.db);
  expect(await contentsOf(db)).toEqual(contents);
  expect(rows).toBe(Object.values(contents).flat().length);
  expect(contents.uploads).not.toEqual([]);
  await expect(db.delete(users)).rejects.toMatchObject({ cause: { code: '23503' } });
  await expect(restore(db, backup)).rejects.toThrow('not empty');
});

it('shows one moment, whatever is written while it streams', async () => {
  const db = await emptyDatabase();
  await restore(db, backup);
  // Large enough to stall the backup before it reaches `users`.
  const webp = randomBytes(200_000);
  await db.execute(sql`update buildstake.uploads set webp = ${webp}`);
  const before = await contentsOf(db);
  const taken = await backUp(db, () => db.update(users).set({ nickname: 'Changed meanwhile' }));

  const copy = await emptyDatabase();
  await restore(copy, taken);
  expect(await contentsOf(copy)).toEqual(before);
  expect(await contentsOf(db)).not.toEqual(before);
});

/** A backup by the version that had this many migrations. */
async function backUpOld(migrations: number, statements: string) {
  const applied = readMigrationFiles(migrationSettings).slice(0, migrations);
  const old = await PGlite.create();
  await old.exec(`${applied.flatMap((migration) => migration.sql).join(';')};
    create schema buildstake_migrations;
    create table buildstake_migrations.__drizzle_migrations as
      select ${applied.at(-1)?.folderMillis} as created_at;
    set search_path = buildstake;
    insert into users (address, username, nickname, avatar, search_text, created_at)
      values ('0x${'ab'.repeat(20)}', 'early', 'Early', '', 'early', now());
    ${statements}`);
  return backUp(drizzle({ client: old })).finally(() => old.close());
}

it('migrates a backup that the first version made', async () => {
  const taken = await backUpOld(1, '');
  const db = await emptyDatabase();
  const tables = await readTables(db);
  await restore(db, taken);
  expect(await readTables(db)).toEqual(tables);
  expect(await db.select().from(users)).toMatchObject([{ username: 'early' }]);
});

it('lists and counts what was there before lists had tables of their own', async () => {
  const taken = await backUpOld(
    3,
    `insert into pools (kind, address, weight) select kind, address, 7 + kind
       from users, generate_series(0, 1) kind;
     insert into builders (user_id, weekly_scores, build_index, active_score, joined_at)
       select id, '{}', 7, 700, now() from users;
     insert into projects (owner_id, project_name, title, search_text, wallet, track_id,
       submitted_at, created_at) select id, 'kiln', 'Kiln', 'kiln', address, 2, 5, 5 from users;
     insert into posts (id, user_id, trend_score, created_at, is_deleted)
       select gen_random_uuid(), id, n, n, n = 3 from users, generate_series(1, 3) n`,
  );
  const db = await emptyDatabase();
  await restore(db, taken);
  expect(await db.select().from(builderListings)).toMatchObject([
    { activeScore: 700, weight: 7, searchText: 'early' },
  ]);
  expect(await db.select().from(projectListings)).toMatchObject([{ weight: 8, trackId: 2 }]);
  const lists = ['builders', 'projects', 'track 2'] as const;
  expect(lists.map(await readLengths(db, [...lists]))).toEqual([1, 1, 1]);
  expect(await readTally(db, talliedFeed('latest'))).toBe(2);
});

it('goes on counting after a restore', async () => {
  const db = await emptyDatabase();
  await restore(db, backup);
  expect(await readTally(db, talliedFeed('latest'))).toBeGreaterThan(0);
  await db.update(posts).set({ isHidden: true });
  expect(await readTally(db, talliedFeed('latest'))).toBe(0);
});

it('refuses a damaged or later file, and leaves the database empty and usable', async () => {
  const flipped = (at: number) => Buffer.from(backup.map((byte, n) => (n === at ? ~byte : byte)));
  const cases: [Buffer, string][] = [
    [Buffer.alloc(0), 'damaged'],
    [Buffer.from('rank,username\n'), 'damaged'],
    [gzipSync('{"hello":1}\n'), 'damaged'],
    [backup.subarray(0, backup.length >> 1), 'damaged'],
    [backup.subarray(0, -4), 'damaged'],
    [flipped(backup.length >> 1), 'damaged'],
    [flipped(backup.length - 6), 'damaged'],
    [rewritten((text) => text.replace('{"end":true}\n', '')), 'cut short'],
    [rewritten((text) => text.replace('"table":"users"', '"table":"strangers"')), 'strangers'],
    [rewritten((text) => text.replace(/("table":"users".*\n).*\n/, '$1')), 'foreign key'],
    [rewritten((text) => text.replace('_backup":1', '_backup":2')), 'later version'],
    [rewritten((text) => text.replace('"migration":', '"migration":9')), 'later version'],
  ];
  const db = await emptyDatabase();
  const empty = await contentsOf(db);
  for (const [place, [bytes, words]] of cases.entries()) {
    await expect(restore(db, bytes), `case ${place}`).rejects.toThrow(words);
    expect(await contentsOf(db)).toEqual(empty);
  }
  expect((await restore(db, backup)).rows).toBeGreaterThan(0);
});
