import { once } from 'node:events';
import { createWriteStream, rmSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';

/** `20270206T120000Z`, which sorts by time and suits any file system. */
export const stampOf = (time: number): string =>
  new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

/** Only a whole backup ever has the name. The draft goes when writing fails, or the process exits. */
export async function saveBackup(
  file: string,
  write: (destination: Writable) => Promise<void>,
): Promise<void> {
  const draft = `${file}.${process.pid}.partial`;
  const discard = (): void => rmSync(draft, { force: true });
  await mkdir(dirname(file), { recursive: true });
  const destination = createWriteStream(draft, { mode: 0o600, flush: true });
  process.on('exit', discard);
  try {
    await once(destination, 'open');
    await write(destination);
    await rename(draft, file);
  } finally {
    destination.destroy();
    process.off('exit', discard);
    discard();
  }
}
