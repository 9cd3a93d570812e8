import { type SQL, sql } from 'drizzle-orm';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import { schema } from '#server/platform/db/columns.ts';
import type { Db } from '#server/platform/db/database.ts';
import { migrationSettings } from '#server/platform/db/migration-settings.ts';

export interface Table {
  name: string;
  columns: { name: string; type: string }[];
}

const { schemaName } = schema;

export async function rowsOf<Row>(db: Db, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}

export const qualified = (name: string): SQL =>
  sql`${sql.identifier(schemaName)}.${sql.identifier(name)}`;

/** Every table of this program, as the database itself lists them. */
export function readTables(db: Db): Promise<Table[]> {
  return rowsOf(
    db,
    sql`select relname as name,
          json_agg(
            json_build_object('name', attname, 'type', format_type(atttypid, atttypmod))
            order by attnum
          ) as columns
        from pg_class
        join pg_namespace on pg_namespace.oid = relnamespace
        join pg_attribute on attrelid = pg_class.oid
        where nspname = ${schemaName} and relkind = 'r'
          and attnum > 0 and not attisdropped and attgenerated = ''
        group by relname order by relname`,
  );
}

export function readSequences(db: Db): Promise<{ sequence: string; value: string }[]> {
  return rowsOf(
    db,
    sql`select sequencename as sequence, last_value::text as value from pg_sequences
        where schemaname = ${schemaName} and last_value is not null order by 1`,
  );
}

export function readForeignKeys(
  db: Db,
): Promise<{ table: string; name: string; definition: string }[]> {
  return rowsOf(
    db,
    sql`select relname as "table", conname as name,
          pg_get_constraintdef(pg_constraint.oid) as definition
        from pg_constraint
        join pg_class on pg_class.oid = conrelid
        join pg_namespace on pg_namespace.oid = relnamespace
        where nspname = ${schemaName} and contype = 'f'`,
  );
}

/** The stamp of the last migration applied, or undefined if this program never ran here. */
export async function readMigrationStamp(db: Db): Promise<number | undefined> {
  const table = `${migrationSettings.migrationsSchema}.__drizzle_migrations`;
  const found = await rowsOf(db, sql`select 1 where to_regclass(${table}) is not null`);
  if (found.length === 0) return undefined;
  const last = sql`select max(created_at)::text as stamp from ${sql.raw(table)}`;
  const [row] = await rowsOf<{ stamp: string | null }>(db, last);
  return Number(row?.stamp) || undefined;
}

export function compareWithProgram(stamp: number): 'older' | 'same' | 'newer' {
  const latest = readMigrationFiles(migrationSettings).at(-1)?.folderMillis ?? 0;
  if (stamp === latest) return 'same';
  return stamp < latest ? 'older' : 'newer';
}

/** Makes values as text mean the same on every server, and lifts limits meant for requests. */
export async function standardise(tx: Db): Promise<void> {
  await tx.execute(sql`select
    set_config('datestyle', 'ISO, YMD', true), set_config('timezone', 'UTC', true),
    set_config('extra_float_digits', '3', true), set_config('bytea_output', 'hex', true),
    set_config('statement_timeout', '0', true),
    set_config('idle_in_transaction_session_timeout', '0', true)`);
}
