import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, ROOT } from './run.js';

/** Debian keeps the server's programs off the PATH. */
const DEBIAN_FOLDER = '/usr/lib/postgresql';

/** Tests lose nothing by it, and each database that they create costs several syncs. */
export const NO_SYNC = '-c fsync=off';

/**
 * Starts a throwaway PostgreSQL on loopback. It stops when this process ends, in whatever way.
 * @param {string} [settings] more of the server's options
 * @returns {Promise<{ url: string, stop(): Promise<unknown> }>}
 */
export async function startPostgres(settings = '') {
  const script = join(ROOT, 'scripts', 'setup', 'postgres-guard.js');
  // In a group of its own, so that a signal to ours does not end it before it has cleaned up.
  const guard = spawn(process.execPath, [script, findPrograms(), settings], {
    detached: true,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const closed = once(guard, 'close');
  const [url] = await Promise.race([once(guard.stdout, 'data'), closed.then(() => [])]);
  if (!url) throw new Error('PostgreSQL did not start.');
  return {
    url: String(url),
    stop() {
      guard.stdin.end();
      return closed;
    },
  };
}

/**
 * The PostgreSQL that the environment names, or else a new one.
 * @returns {ReturnType<typeof startPostgres>}
 */
export async function databaseForTests() {
  const url = process.env.TEST_DATABASE_URL;
  return url ? { url, stop: async () => {} } : startPostgres(NO_SYNC);
}

/** @returns {string} */
function findPrograms() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const folders = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_FOLDER, version, 'bin')),
  ];
  return (
    folders.find((folder) => existsSync(join(folder, 'initdb'))) ??
    fail('PostgreSQL’s `initdb` was not found. Install PostgreSQL, or set TEST_DATABASE_URL.')
  );
}
