import { once } from 'node:events';
import { createReadStream, createWriteStream, existsSync, rmSync } from 'node:fs';
import { mkdir, rename, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { formatCount, plural } from '#domain/text/display.ts';
import { systemClock } from '#server/platform/clock.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { createLogger } from '#server/web/monitoring/logger.ts';
import { restoreBackup } from '../backup/restore-backup.ts';
import { backUpStorage } from '../start/read-storage.ts';
import { describeStorage, openStorage } from '../start/storage.ts';
import { type ContestFlags, progress, storageOf } from './contest-files.ts';

export async function runBackup(named: string | undefined, flags: ContestFlags): Promise<void> {
  const now = systemClock.now();
  const stamp = new Date(now).toISOString().replace(/[-:]|\.\d+/g, '');
  const file = named ?? `buildstake-${stamp}.backup.gz`;
  if (existsSync(file)) throw new StartupError(`${file} already exists. Choose another name.`);
  const storage = storageOf(flags);

  // Only a whole backup ever has the name.
  const draft = `${file}.${process.pid}.partial`;
  await mkdir(dirname(file), { recursive: true });
  const destination = createWriteStream(draft, { mode: 0o600, flush: true });
  await once(destination, 'open');
  process.on('exit', () => rmSync(draft, { force: true }));
  progress(`Backing up ${describeStorage(storage)}`);
  await backUpStorage(storage, destination, now);
  await rename(draft, file);
  console.log(`Wrote ${file} (${formatCount((await stat(file)).size)} bytes).`);
  console.log('It holds neither the settings file nor the keystore: keep copies of those too.');
}

export async function runRestore(file: string, flags: ContestFlags): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new StartupError(`There is no file ${file}.`);
  const storage = storageOf(flags);
  progress(`Restoring into ${describeStorage(storage)}`);
  const { db, close } = await openStorage(storage, createLogger(process.env, 'warn'));
  const { madeAt, rows } = await restoreBackup(db, () => createReadStream(file)).finally(close);
  console.log(`Restored ${plural(rows, 'row')}, as they were at ${madeAt}.`);
}
