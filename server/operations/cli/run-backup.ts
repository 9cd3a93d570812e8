import { createReadStream, existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { formatCount, plural } from '#domain/text/display.ts';
import { noteRestore } from '#server/contest/contests/lost-time.ts';
import { systemClock } from '#server/platform/clock.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { createLogger } from '#server/web/monitoring/logger.ts';
import { restoreBackup } from '../backup/restore-backup.ts';
import { saveBackup, stampOf } from '../backup/save-backup.ts';
import { backUpStorage } from '../start/read-storage.ts';
import { describeStorage, openStorage } from '../start/storage.ts';
import { type ContestFlags, progress, storageOf } from './contest-files.ts';

export async function runBackup(named: string | undefined, flags: ContestFlags): Promise<void> {
  const now = systemClock.now();
  const file = named ?? `buildstake-${stampOf(now)}.backup.gz`;
  if (existsSync(file)) throw new StartupError(`${file} already exists. Choose another name.`);
  const storage = storageOf(flags);
  progress(`Backing up ${describeStorage(storage)}`);
  await saveBackup(file, (destination) => backUpStorage(storage, destination, now));
  console.log(`Wrote ${file} (${formatCount((await stat(file)).size)} bytes).`);
  console.log('It holds neither the settings file nor the keystore: keep copies of those too.');
}

export async function runRestore(file: string, flags: ContestFlags): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new StartupError(`There is no file ${file}.`);
  const storage = storageOf(flags);
  progress(`Restoring into ${describeStorage(storage)}`);
  const { db, close } = await openStorage(storage, createLogger(process.env, 'warn'));
  const { madeAt, rows } = await restoreBackup(
    db,
    () => createReadStream(file),
    (tx, at) => noteRestore(tx, at, systemClock.now()),
  ).finally(close);
  console.log(`Restored ${plural(rows, 'row')}, as they were at ${madeAt}.`);
  console.log(
    'What came later is missing, unless the chain holds it. Start `buildstake serve`: Results in the console says what to repeat.',
  );
}
