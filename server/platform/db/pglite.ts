import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { PGlite } from '@electric-sql/pglite';
import { drizzle } from 'drizzle-orm/pglite';
import { migrate } from 'drizzle-orm/pglite/migrator';
import { CHANNEL, type Database } from './database.ts';
import { createListeners } from './listeners.ts';
import { migrationSettings } from './migration-settings.ts';
import { takeTurns } from './turns.ts';

/** PGlite does not lock its folder: the caller must be the only process that uses it. */
export async function openPglite(folder: string): Promise<Database> {
  // A folder whose creation was interrupted cannot be opened, and holds nothing yet.
  const unfinished = `${folder}.unfinished`;
  if (existsSync(unfinished)) await rm(folder, { recursive: true, force: true });
  if (!existsSync(folder)) await writeFile(unfinished, '');
  const client = await PGlite.create(folder);
  await rm(unfinished, { force: true });
  return databaseOver(client);
}

/** Migrates an open PGlite and takes charge of it. */
export async function databaseOver(client: PGlite): Promise<Database> {
  const db = drizzle({ client, casing: 'snake_case' });
  await migrate(db, migrationSettings);
  const listeners = createListeners();
  await client.listen(CHANNEL, listeners.tell);
  return { db, listen: listeners.listen, exclusively: takeTurns(), close: () => client.close() };
}
