import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import lockfile from 'proper-lockfile';
import { SECOND } from '#domain/time.ts';
import { StartupError } from './startup-error.ts';

export interface DataFolder {
  path: string;
  database: string;
  chainState: string;
  /** Writes `run.json`, from which scripts learn that the demo is ready, and where. */
  announce(run: { url: string; chain_url: string }): Promise<void>;
  release(): Promise<void>;
}

export const LOCK_LAPSES_AFTER = 60 * SECOND;

/** Takes the folder for this process alone: two on one PGlite lose writes without a word. */
export async function claimDataFolder(folder: string): Promise<DataFolder> {
  const path = resolve(folder);
  const lockPath = join(path, 'lock');
  const ownerFile = join(path, 'lock.pid');
  const runFile = join(path, 'run.json');

  let unlock: () => Promise<void>;
  try {
    await mkdir(path, { recursive: true });
    // The lock of a killed process would lapse by itself, but only after a wait.
    if (hasDied(readOwner(ownerFile))) {
      rmSync(ownerFile);
      rmSync(lockPath, { recursive: true, force: true });
    }
    unlock = await lockfile.lock(path, {
      lockfilePath: lockPath,
      stale: LOCK_LAPSES_AFTER,
      update: 5 * SECOND,
    });
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    const owner = readOwner(ownerFile);
    const problem =
      code === 'ELOCKED'
        ? `is in use by another Buildstake${owner ? ` (process ${owner})` : ''}. Stop that one, or choose`
        : `cannot be used (${message}). Choose`;
    throw new StartupError(`The data folder ${path} ${problem} another folder with --data.`, {
      cause,
    });
  }
  writeFileSync(ownerFile, String(process.pid));
  rmSync(runFile, { force: true });

  return {
    path,
    database: join(path, 'database'),
    chainState: join(path, 'chain.json'),
    async announce(run) {
      await writeFile(
        `${runFile}.new`,
        `${JSON.stringify({ ...run, pid: process.pid }, null, 2)}\n`,
      );
      await rename(`${runFile}.new`, runFile);
    },
    async release() {
      rmSync(runFile, { force: true });
      rmSync(ownerFile, { force: true });
      await unlock();
    },
  };
}

function readOwner(file: string): number | undefined {
  try {
    return Number(readFileSync(file, 'utf8')) || undefined;
  } catch {
    return undefined;
  }
}

function hasDied(pid: number | undefined): boolean {
  try {
    if (pid) process.kill(pid, 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}
