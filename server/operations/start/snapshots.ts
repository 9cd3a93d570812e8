import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { listen } from '#server/platform/http/listen.ts';
import type { Services } from '#server/platform/services.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { writeBackup } from '../backup/write-backup.ts';

// PGlite admits one process, so other commands ask the server for a backup and read that. The
// address to ask at and the backup itself lie in a folder that only the server's user can open.

const HOST = '127.0.0.1';
const folderIn = (dataFolder: string): string => join(dataFolder, 'snapshots');

/** Resolves to the function that stops offering. */
export async function offerSnapshots(
  { db, wallClock, log }: Services,
  dataFolder: string,
): Promise<() => Promise<void>> {
  const folder = folderIn(dataFolder);
  const clear = (): Promise<void> => rm(folder, { recursive: true, force: true });
  await clear();
  await mkdir(folder, { mode: 0o700 });

  const listener = await listen(HOST, 0, wallClock);
  const address = `http://${HOST}:${listener.port}/${randomUUID()}`;
  listener.answerWith(async ({ url }) => {
    if (url !== address) return new Response(null, { status: 404 });
    // Into a file, because the contest waits meanwhile and a reader may be slow.
    const name = randomUUID();
    try {
      await writeBackup(db, createWriteStream(join(folder, name)), wallClock.now());
      return new Response(name);
    } catch (err) {
      log.error({ err }, 'Could not write a snapshot');
      await rm(join(folder, name), { force: true });
      return new Response(null, { status: 500 });
    }
  });
  await writeFile(join(folder, 'address'), address);
  return () => listener.close().then(clear);
}

/** Throws `refusal` if whoever holds the folder offers none. */
export async function withSnapshot<T>(
  dataFolder: string,
  read: (file: string) => Promise<T>,
  refusal: unknown,
): Promise<T> {
  const folder = folderIn(dataFolder);
  const response = await readFile(join(folder, 'address'), 'utf8')
    .then((address) => fetch(address, { method: 'POST' }))
    .catch(() => Promise.reject(refusal));
  if (!response.ok) throw new StartupError('The server could not write a snapshot. See its log.');
  const file = join(folder, await response.text());
  return read(file).finally(() => rm(file, { force: true }));
}
