import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Logger } from 'pino';
import { claimDataFolder } from '#server/platform/data-folder.ts';
import type { Database } from '#server/platform/db/database.ts';
import { openPglite } from '#server/platform/db/pglite.ts';
import { openPostgres } from '#server/platform/db/postgres.ts';
import { StartupError } from '#server/platform/startup-error.ts';

/** PostgreSQL, or without its address PGlite in the data folder. */
export interface Storage {
  databaseUrl: string | undefined;
  dataFolder: string;
}

export function describeStorage({ databaseUrl, dataFolder }: Storage): string {
  return databaseUrl ? 'PostgreSQL at DATABASE_URL' : `PGlite in ${resolve(dataFolder)}`;
}

export function exists({ databaseUrl, dataFolder }: Storage): boolean {
  return databaseUrl !== undefined || existsSync(join(dataFolder, 'database'));
}

export function requireExisting(storage: Storage): void {
  if (exists(storage)) return;
  throw new StartupError(
    `DATABASE_URL is not set, and ${resolve(storage.dataFolder)} holds no contest. ` +
      'Set it, name the folder with --data, or run `buildstake deploy` first.',
  );
}

/** Migrated, and for PGlite held by this process alone until it is closed. */
export async function openStorage(storage: Storage, log: Logger): Promise<Database> {
  if (storage.databaseUrl) return openPostgres(storage.databaseUrl, log);
  const folder = await claimDataFolder(storage.dataFolder);
  try {
    const database = await openPglite(folder.database);
    return { ...database, close: () => database.close().finally(folder.release) };
  } catch (error) {
    await folder.release();
    throw error;
  }
}
