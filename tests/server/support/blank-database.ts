import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { PGlite } from '@electric-sql/pglite';
import { readMigrationFiles } from 'drizzle-orm/migrator';
import type { Logger } from 'pino';
import type { Database } from '#server/platform/db/database.ts';
import { migrationSettings } from '#server/platform/db/migration-settings.ts';
import { databaseOver } from '#server/platform/db/pglite.ts';
import { openPostgres } from '#server/platform/db/postgres.ts';
import { createDatabase, dropDatabase } from './databases.ts';

const modules = fileURLToPath(new URL('../../../node_modules/', import.meta.url));

/** A migrated PGlite's files. Loading them is several times faster than creating a database. */
export async function template() {
  const key = createHash('sha256')
    .update(await readFile(`${modules}@electric-sql/pglite/package.json`))
    .update(JSON.stringify(readMigrationFiles(migrationSettings)))
    .digest('hex');
  const folder = `${modules}.cache/buildstake`;
  const path = `${folder}/blank-${key.slice(0, 16)}.tar`;
  const kept = await readFile(path).catch(() => undefined);
  if (kept) return new Blob([kept]);

  const client = await PGlite.create();
  await databaseOver(client);
  const dump = await client.dumpDataDir('none');
  await client.close();
  // Renamed into place, because other test processes may be reading or writing it too.
  const draft = `${path}.${randomUUID()}`;
  await mkdir(folder, { recursive: true });
  await writeFile(draft, Buffer.from(await dump.arrayBuffer()));
  await rename(draft, path);
  return dump;
}

/** Migrated and empty: PGlite in memory, or PostgreSQL when TEST_DATABASE_URL is set. */
export async function openBlankDatabase(log: Logger): Promise<Database> {
  const url = await createDatabase();
  if (!url) return databaseOver(await PGlite.create({ loadDataDir: await template() }));
  const database = await openPostgres(url, log);
  return { ...database, close: () => database.close().then(() => dropDatabase(url)) };
}
