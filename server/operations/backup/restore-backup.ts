import type { Readable } from 'node:stream';
import { DrizzleQueryError, sql } from 'drizzle-orm';
import { type MigrationMeta, readMigrationFiles } from 'drizzle-orm/migrator';
import { schema } from '#server/platform/db/columns.ts';
import { type Db, lockUntilCommit } from '#server/platform/db/database.ts';
import { migrationSettings } from '#server/platform/db/migration-settings.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import {
  qualified,
  readForeignKeys,
  readMigrationStamp,
  readTables,
  rowsOf,
  standardise,
  type Table,
} from './catalogue.ts';
import { damaged, type Entry, readEntries, tooNew, verify } from './format.ts';

/**
 * Fills an empty, migrated database. It rebuilds the tables as they were when the backup was made,
 * loads them, and migrates on from there. All of that is one transaction, which `finish` joins.
 */
export async function restoreBackup(
  db: Db,
  open: () => Readable,
  finish?: (tx: Db, madeAt: number) => Promise<void>,
): Promise<{ madeAt: string; rows: number }> {
  const migrations = readMigrationFiles(migrationSettings);
  await verify(open());
  const entries = readEntries(open());
  try {
    const { value: header } = (await entries.next()) as { value?: Entry };
    if (!header || !('buildstake_backup' in header)) throw damaged('it has no header');
    const applied = migrations.findIndex(({ folderMillis }) => folderMillis === header.migration);
    if (applied < 0) throw tooNew();

    return await db.transaction(async (tx) => {
      await standardise(tx);
      await refuseOccupied(tx, migrations);
      await tx.execute(sql`drop schema ${sql.identifier(schema.schemaName)} cascade`);
      await migrate(tx, migrations.slice(0, applied + 1));
      const loadAsIs = (): Promise<number> => withoutTriggers(tx, () => load(tx, entries));
      const rows = await withoutForeignKeys(tx, loadAsIs).catch((error) => {
        // Drizzle's own message would print the rows.
        if (!(error instanceof DrizzleQueryError)) throw error;
        throw new StartupError(`The backup could not be loaded: ${error.cause?.message}.`);
      });
      await migrate(tx, migrations.slice(applied + 1));
      await finish?.(tx, Date.parse(header.made_at));
      return { madeAt: header.made_at, rows };
    });
  } finally {
    await entries.return(undefined);
  }
}

async function refuseOccupied(tx: Db, migrations: MigrationMeta[]): Promise<void> {
  await lockUntilCommit(tx, 'restore');
  const occupied = new StartupError('This database is not empty. Restore into a new one.');
  if ((await readMigrationStamp(tx)) !== migrations.at(-1)?.folderMillis) throw occupied;
  const tables = (await readTables(tx)).map(({ name }) => qualified(name));
  const anyRow = sql.join(
    tables.map((table) => sql`exists (select from ${table})`),
    sql` or `,
  );
  const isOccupied = async (): Promise<boolean> =>
    (await rowsOf(tx, sql`select 1 where ${anyRow}`)).length > 0;
  // Asked before locking too, so that a running contest is not held up by a mistaken restore.
  if (await isOccupied()) throw occupied;
  await tx.execute(sql`lock table ${sql.join(tables, sql`, `)}`);
  if (await isOccupied()) throw occupied;
}

async function migrate(tx: Db, migrations: MigrationMeta[]): Promise<void> {
  for (const statement of migrations.flatMap((migration) => migration.sql)) {
    await tx.execute(sql.raw(statement));
  }
}

/** Rows may then arrive in any order. Adding a key back checks all of them. */
async function withoutForeignKeys<T>(tx: Db, work: () => Promise<T>): Promise<T> {
  const keys = await readForeignKeys(tx);
  for (const { table, name } of keys) {
    await tx.execute(sql`alter table ${qualified(table)} drop constraint ${sql.identifier(name)}`);
  }
  const result = await work();
  for (const { table, name, definition } of keys) {
    const constraint = sql`${sql.identifier(name)} ${sql.raw(definition)}`;
    await tx.execute(sql`alter table ${qualified(table)} add constraint ${constraint}`);
  }
  return result;
}

/** What triggers write is in the backup already. */
async function withoutTriggers<T>(tx: Db, work: () => Promise<T>): Promise<T> {
  const tables = (await readTables(tx)).map(({ name }) => qualified(name));
  for (const table of tables) await tx.execute(sql`alter table ${table} disable trigger user`);
  const result = await work();
  for (const table of tables) await tx.execute(sql`alter table ${table} enable trigger user`);
  return result;
}

async function load(tx: Db, entries: AsyncIterable<Entry>): Promise<number> {
  const tables = await readTables(tx);
  let current: Table | undefined;
  let loaded = 0;
  for await (const entry of entries) {
    if ('table' in entry) current = findTable(tables, entry);
    if ('rows' in entry) {
      if (!current) throw damaged('it has rows of no table');
      await insert(tx, current, entry.rows);
      loaded += entry.rows.length;
    }
    if ('sequence' in entry) {
      const name = sql`format('%I.%I', ${schema.schemaName}::text, ${entry.sequence}::text)`;
      await tx.execute(sql`select setval(${name}, ${entry.value}::bigint)`);
    }
  }
  return loaded;
}

/** Names and types come from the database, so nothing in the file becomes SQL. */
function findTable(tables: Table[], given: { table: string; columns: string[] }): Table {
  const known = tables.find(({ name }) => name === given.table);
  const columns = given.columns.flatMap(
    (wanted) => known?.columns.find(({ name }) => name === wanted) ?? [],
  );
  if (!known || columns.length !== given.columns.length) {
    throw damaged(`this version has no table like its ${given.table}`);
  }
  return { name: known.name, columns };
}

async function insert(tx: Db, { name, columns }: Table, rows: unknown[]): Promise<void> {
  const names = columns.map((column) => sql.identifier(column.name));
  const values = columns.map(({ type }, place) => sql.raw(`(cells ->> ${place})::${type}`));
  await tx.execute(sql`
    insert into ${qualified(name)} (${sql.join(names, sql`, `)}) overriding system value
    select ${sql.join(values, sql`, `)}
    from jsonb_array_elements(${JSON.stringify(rows)}::text::jsonb) as cells`);
}
