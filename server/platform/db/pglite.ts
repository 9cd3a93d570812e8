import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { type PGlite, types } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { CHANNEL, type Database } from './database.ts';
import { createListeners } from './listeners.ts';
import { migrationSettings } from './migration-settings.ts';
import { startDurably, syncNames, syncTree } from './pglite-durable.ts';
import { freeBytesIn, refuseWritesWhenFull } from './pglite-space.ts';
import { takeTurns } from './turns.ts';

// V8 optimises a WebAssembly function that has barely run. For PostgreSQL's huge ones that takes
// many seconds and repays none, so only those that stay busy are optimised.
setFlagsFromString('--wasm-tiering-budget=1000000000');

/** PGlite does not lock its folder: the caller must be the only process that uses it. */
export async function openPglite(folder: string): Promise<Database> {
  // A folder whose creation was interrupted cannot be opened, and holds nothing yet.
  const unfinished = `${folder}.unfinished`;
  if (existsSync(unfinished)) await rm(folder, { recursive: true, force: true });
  if (existsSync(folder)) return databaseIn(folder, await startDurably(folder));

  await writeFile(unfinished, '');
  await syncNames(dirname(folder));
  const client = await startDurably(folder);
  await syncTree(folder);
  await rm(unfinished);
  // A marker that came back after a power cut would have the next start erase the database.
  await syncNames(dirname(folder));
  return databaseIn(folder, client);
}

async function databaseIn(folder: string, client: PGlite): Promise<Database> {
  const database = await databaseOver(client);
  const freeBytes = (): number => freeBytesIn(folder);
  refuseWritesWhenFull(client, freeBytes);
  pauseBetweenQueries(client);
  return { ...database, freeBytes };
}

/** PGlite runs on this thread, and would work off all waiting queries before any socket is read. */
function pauseBetweenQueries(client: PGlite): void {
  const takeTurn = takeTurns();
  const paused = <Result>(work: () => Promise<Result>): Promise<Result> =>
    takeTurn('query', () => setImmediate().then(work));
  const [query, transaction] = [client.query.bind(client), client.transaction.bind(client)];
  client.query = (...given) => paused(() => query(...given));
  client.transaction = (work) => paused(() => transaction(work));
}

/** Migrates an open PGlite and takes charge of it. */
export async function databaseOver(client: PGlite): Promise<Database> {
  // PGlite's own go byte by byte, which for one image stops the process for a second.
  client.serializers[types.BYTEA] = (bytes: Uint8Array) =>
    `\\x${Buffer.from(bytes).toString('hex')}`;
  client.parsers[types.BYTEA] = (text: string) => Buffer.from(text.slice(2), 'hex');
  const db = drizzle({ client, casing: 'snake_case' });
  await migrate(db, migrationSettings);
  const listeners = createListeners();
  await client.listen(CHANNEL, listeners.tell);
  return { db, listen: listeners.listen, exclusively: takeTurns(), close: () => client.close() };
}
