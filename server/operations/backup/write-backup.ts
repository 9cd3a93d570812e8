import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'drizzle-orm';
import type { Db } from '#server/platform/db/database.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import {
  qualified,
  readMigrationStamp,
  readSequences,
  readTables,
  rowsOf,
  standardise,
  type Table,
} from './catalogue.ts';
import { type Entry, FORMAT } from './format.ts';

/** Streams every table as of one moment, whatever is written meanwhile. */
export function writeBackup(
  db: Db,
  destination: Writable,
  now: number,
  signal?: AbortSignal,
): Promise<void> {
  return db.transaction(
    (tx) => pipeline(entriesIn(tx, now), asLines, createGzip(), destination, { signal }),
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}

async function* asLines(entries: AsyncIterable<Entry>): AsyncGenerator<string> {
  for await (const entry of entries) {
    // Line readers also break at these two, which JSON leaves as they are.
    const line = JSON.stringify(entry).replaceAll('\u2028', '\\u2028');
    yield `${line.replaceAll('\u2029', '\\u2029')}\n`;
  }
}

async function* entriesIn(tx: Db, now: number): AsyncGenerator<Entry> {
  await standardise(tx);
  const migration = await readMigrationStamp(tx);
  if (!migration) throw new StartupError('This database holds no contest. Check DATABASE_URL.');
  yield { buildstake_backup: FORMAT, migration, made_at: new Date(now).toISOString() };
  for (const table of await readTables(tx)) {
    yield { table: table.name, columns: table.columns.map(({ name }) => name) };
    yield* rowsIn(tx, table);
  }
  // Sequences run ahead of any snapshot, so they are never behind its rows.
  yield* await readSequences(tx);
  yield { end: true };
}

async function* rowsIn(tx: Db, { name, columns }: Table): AsyncGenerator<Entry> {
  const asText = columns.map((column) => sql`${sql.identifier(column.name)}::text`);
  const batch = columns.some(({ type }) => type === 'bytea') ? 4 : 500;
  await tx.execute(sql`declare backup no scroll cursor for
    select to_json(array[${sql.join(asText, sql`, `)}]) as cells from ${qualified(name)}`);
  while (true) {
    const rows = await rowsOf<{ cells: string[] }>(tx, sql.raw(`fetch ${batch} from backup`));
    if (rows.length === 0) break;
    yield { rows: rows.map(({ cells }) => cells) };
  }
  await tx.execute(sql`close backup`);
}
