import { randomUUID } from 'node:crypto';
import { mkdir, open, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { ReadableStream } from 'node:stream/web';
import { listen } from '#server/platform/http/listen.ts';
import type { Services } from '#server/platform/services.ts';
import { StartupError } from '#server/platform/startup-error.ts';
import { writeBackup } from '../backup/write-backup.ts';

// PGlite admits one process, so other commands ask the server for a backup and read that. The
// address to ask at lies in a folder that only the server's user can open.

const HOST = '127.0.0.1';
const TYPE = 'application/gzip';
const folderIn = (dataFolder: string): string => join(dataFolder, 'snapshots');

/** For whoever holds the data folder. */
export function clearSnapshots(dataFolder: string): Promise<void> {
  return rm(folderIn(dataFolder), { recursive: true, force: true });
}

/** Resolves to the function that stops offering. */
export async function offerSnapshots(
  { db, wallClock, log }: Services,
  dataFolder: string,
): Promise<() => Promise<void>> {
  const folder = folderIn(dataFolder);
  await clearSnapshots(dataFolder);
  await mkdir(folder, { mode: 0o700 });

  /**
   * Into a file, because the contest waits meanwhile and a reader may be slow. The file has no
   * name, so it is gone once it is closed, however either process ends.
   */
  async function takeSnapshot(signal: AbortSignal): Promise<Readable> {
    const path = join(folder, randomUUID());
    const [writer, reader] = [await open(path, 'w'), await open(path, 'r')];
    const [destination, snapshot] = [writer.createWriteStream(), reader.createReadStream()];
    try {
      await rm(path);
      await writeBackup(db, destination, wallClock.now(), signal);
      signal.throwIfAborted();
      signal.addEventListener('abort', () => snapshot.destroy());
      return snapshot;
    } catch (error) {
      destination.destroy();
      snapshot.destroy();
      throw error;
    }
  }

  const listener = await listen(HOST, 0, wallClock);
  const address = `http://${HOST}:${listener.port}/${randomUUID()}`;
  listener.answerWith(async ({ url, signal }) => {
    if (url !== address) return new Response(null, { status: 404 });
    try {
      const snapshot = ReadableStream.from(await takeSnapshot(signal));
      return new Response(snapshot, { headers: { 'Content-Type': TYPE } });
    } catch (err) {
      if (!signal.aborted) log.error({ err }, 'Could not write a snapshot');
      return new Response(null, { status: 500 });
    }
  });
  await writeFile(join(folder, 'address'), address);
  return () => listener.close().then(() => clearSnapshots(dataFolder));
}

/** Undefined if whoever holds the folder offers none. */
export function readSnapshotAddress(dataFolder: string): Promise<string | undefined> {
  return readFile(join(folderIn(dataFolder), 'address'), 'utf8').catch(() => undefined);
}

/** Undefined if the server does not answer, or ends before it does. */
export async function askForSnapshot(address: string): Promise<Readable | undefined> {
  const response = await fetch(address, { method: 'POST' }).catch(() => undefined);
  if (!response) return undefined;
  if (!response.ok) throw new StartupError('The server could not write a snapshot. See its log.');
  if (response.headers.get('Content-Type') !== TYPE) {
    throw new StartupError('An earlier Buildstake serves this folder. Use that one, or stop it.');
  }
  return Readable.from(bytesOf(response.body as ReadableStream));
}

async function* bytesOf(body: ReadableStream): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of body) yield chunk;
  } catch (cause) {
    // The reader's own failure, such as a full disk, is thrown in here too.
    if (!(cause instanceof TypeError)) throw cause;
    throw new StartupError('The server stopped halfway. Run this again.', { cause });
  }
}
