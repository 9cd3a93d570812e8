import { execFile } from 'node:child_process';
import { cp, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PGlite } from '@electric-sql/pglite';
import { sql } from 'drizzle-orm';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import sharp from 'sharp';
import { privateKeyToAccount } from 'viem/accounts';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import type { Db } from '#server/platform/db/database.ts';
import { migrationSettings } from '#server/platform/db/migration-settings.ts';
import { openPglite } from '#server/platform/db/pglite.ts';
import { follow } from '#src/actions/contest/transaction/follow.ts';
import { openAccounts } from '#src/store/database/open-accounts.ts';
import { drain } from '#src/store/outbox/drain.ts';
import {
  facts,
  releasedDisk,
  releasedPath,
  releasedRows,
  unzipReleased,
} from '#tests/fixtures/released/read.ts';
import { client } from '#tests/server/support/client.ts';
import { launch } from '#tests/server/support/launch.ts';
import { stillClock } from '#tests/server/support/still-clock.ts';
import { signInAsSample, type User } from '#tests/server/support/users.ts';
import { walletOf } from '#tests/server/support/wallet.ts';
import { deviceOf } from '#tests/sync/device.ts';
import { openDatabase, usePostgres } from './support/outside.ts';

const newDatabase = usePostgres();

// Read here and not by the product, whose reader is under test.
const [header, ...entries] = unzipReleased('demo.backup.gz')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const sequences = entries.filter((entry) => entry.sequence);
const tables: { table: string; columns: string[]; rows: unknown[][] }[] = [];
for (const entry of entries) {
  if (entry.table) tables.push({ ...entry, rows: [] });
  if (entry.rows) tables.at(-1).rows.push(...entry.rows);
}

/** The only rows that a migration adds to a released table: tallies of two more lists. */
const ADDED = {
  tallies: [
    ['69', 'members', '255', '81'],
    ['70', 'all projects', '1796084858879', '24'],
  ],
};
const sequencesAfter = sequences.map((entry) =>
  entry.sequence === 'tallies_id_seq' ? { ...entry, value: '70' } : entry,
);

function expectEveryRow(db: Db) {
  const sorted = (rows: unknown[]) => rows.map((row) => JSON.stringify(row)).sort();
  return db.transaction(async (tx) => {
    const ask = async (text: string) => (await tx.execute(sql.raw(text))).rows;
    await ask(`set local timezone = 'UTC'`);
    for (const { table, columns, rows } of tables) {
      const cells = columns.map((column) => `"${column}"::text`);
      const found = await ask(`select to_json(array[${cells}]) as cells from buildstake.${table}`);
      expect(sorted(found.map(({ cells }) => cells)), table).toEqual(
        sorted([...rows, ...(ADDED[table] ?? [])]),
      );
    }
    expect(
      await ask('select sequencename as sequence, last_value::text as value from pg_sequences'),
    ).toEqual(expect.arrayContaining(sequencesAfter));
  });
}

/** The release's data folder: its migrations and no later one, its rows, and its chain. */
async function layOutReleasedDemo(folder: string) {
  const migrationsFolder = join(folder, 'migrations');
  await cp(migrationSettings.migrationsFolder, migrationsFolder, { recursive: true });
  const journalFile = join(migrationsFolder, 'meta/_journal.json');
  const journal = JSON.parse(await readFile(journalFile, 'utf8'));
  journal.entries = journal.entries.filter(({ when }) => when <= header.migration);
  await writeFile(journalFile, JSON.stringify(journal));

  const old = await PGlite.create(join(folder, 'database'));
  await migrate(drizzle({ client: old }), { ...migrationSettings, migrationsFolder });
  // Neither triggers nor foreign keys act on a replica.
  await old.exec('set session_replication_role = replica; set search_path = buildstake');
  for (const { table, columns, rows } of tables) {
    const names = columns.map((column) => `"${column}"`);
    const csv = rows.map(
      (row) =>
        `${row.map((cell) => (cell === null ? '' : `"${`${cell}`.replaceAll('"', '""')}"`))}\n`,
    );
    await old.query(`copy ${table} (${names}) from '/dev/blob' csv`, [], { blob: new Blob(csv) });
  }
  for (const { sequence, value } of sequences)
    await old.exec(`select setval('${sequence}', ${value})`);
  await old.close();
  await writeFile(join(folder, 'chain.json'), unzipReleased('chain.json.gz'));
}

it('restores every row of the released backup', async () => {
  const DATABASE_URL = await newDatabase();
  const command = ['dist/server/buildstake.js', 'restore', releasedPath('demo.backup.gz')];
  await promisify(execFile)(process.execPath, command, { env: { DATABASE_URL } });
  const { db, close } = await openDatabase(DATABASE_URL);
  await expectEveryRow(db).finally(close);
});

describe('the released demo', () => {
  let dataFolder: string;
  beforeAll(async () => {
    dataFolder = await mkdtemp(join(tmpdir(), 'buildstake-released-'));
    await layOutReleasedDemo(dataFolder);
  });
  afterAll(() => rm(dataFolder, { recursive: true, force: true }));

  it('migrates with every row, on the PostgreSQL version that wrote its folder', async () => {
    const version = await readFile(join(dataFolder, 'database/PG_VERSION'), 'utf8');
    expect(version.trim()).toBe(facts.postgres);
    const { db, close } = await openPglite(join(dataFolder, 'database'));
    await expectEveryRow(db).finally(close);
  });

  describe('resumed', () => {
    let user: User;
    beforeAll(async () => {
      const demo = await launch({ dataFolder, databaseUrl: undefined }, stillClock(facts.madeAt));
      const account = privateKeyToAccount(facts.user.privateKey);
      user = { ...client(demo.url, facts.user.token), ...facts.user, account };
      vi.stubGlobal('location', { origin: demo.url });
      return () => {
        vi.unstubAllGlobals();
        return demo.stop();
      };
    });

    async function releasedStore() {
      const accounts = await openAccounts(() => {}, await releasedDisk());
      return accounts.storeOf(await accounts.viewer());
    }

    it('answers the same login as the release did, over the same chain', async () => {
      // Resuming mines a block.
      const replies = JSON.parse(unzipReleased('replies.json.gz'), (key, value) =>
        key === 'indexed_block' ? expect.any(Number) : value,
      );
      for (const [path, reply] of Object.entries<object>(replies)) {
        expect(await user.read(path), path).toMatchObject(reply);
      }
      const wallet = await walletOf(user);
      expect(await wallet.points()).toBe(BigInt(facts.chain.points));
      expect(await wallet.totalStaked()).toBe(BigInt(facts.chain.totalStaked));
    });

    it('charts the days before the upgrade', async () => {
      const organiser = await signInAsSample(user.url, 'organiser');
      const { totals, days } = await organiser.read('/api/admin/overview');
      expect(totals).toEqual({ arrive: 82, draw: 1, stake: 21, attest: 60, join: 60, submit: 24 });
      expect(days[0]).toMatchObject({ date: '2026-11-30', people: { arrive: 81, join: 60 } });
      expect(days.at(-1)).toMatchObject({ date: '2026-12-29', people: { arrive: 1, draw: 1 } });
    });

    it('confirms the stake that the released page left open', async () => {
      const store = await releasedStore();
      const [row] = await store.transactions.toArray();
      const contest = await user.read('/api/contests/current');
      const outcome = await follow(contest, deviceOf(user).api(), store, row);
      expect(outcome).toMatchObject({ status: 'confirmed', hash: row.hash, amount: 25n * BP });
    });

    it('takes each kind of change that the released page left waiting, once', async () => {
      const changes = releasedRows().outbox.map(({ change }) => change);
      const ofKind = (wanted: string) => changes.filter(({ kind }) => kind === wanted);
      const kinds = ['comment', 'deleteComment', 'deletePost', 'follow', 'like', 'post'];
      expect(new Set(changes.map(({ kind }) => kind))).toEqual(new Set(kinds));

      const store = await releasedStore();
      expect(await drain(store, deviceOf(user).api())).toBe('clear');
      expect(await store.outbox.toArray()).toEqual([]);

      for (const { userId, value } of ofKind('follow')) {
        expect(await user.profile(userId)).toMatchObject({ is_following: value });
      }
      for (const { postId, value } of ofKind('like')) {
        expect(await user.read(`/api/posts/${postId}`)).toMatchObject({ is_liked: value });
      }
      const own = async (path: string) =>
        (await user.read(path)).data.filter((written) => written.user.id === user.id);
      const posts = await own('/api/posts');
      expect(posts.map(({ content }) => content).sort()).toEqual([
        'Its reply was lost',
        'Written offline ✍️',
      ]);
      const [image] = posts.flatMap(({ images }) => images);
      const served = await (await fetch(user.url + image.url)).arrayBuffer();
      expect(await sharp(served).metadata()).toMatchObject({ width: 40, height: 30 });
      const [[comment], [deletion]] = [ofKind('comment'), ofKind('deleteComment')];
      expect(await own(`/api/posts/${comment.postId}/comments`)).toMatchObject([
        { id: comment.commentId, content: 'On a post that waits too' },
      ]);
      expect(await own(`/api/posts/${deletion.postId}/comments`)).toEqual([]);
    });
  });
});
