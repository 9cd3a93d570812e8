import { createInterface } from 'node:readline';
import { pipeline, type Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { StartupError } from '#server/platform/startup-error.ts';

/**
 * A backup is gzipped JSON, one entry a line: the header, each table followed by its rows, the
 * sequences, and the end. Values are PostgreSQL's own text. gzip's checksum guards the whole.
 */
export const FORMAT = 1;

const header = z.object({ buildstake_backup: z.int() });

const entry = z.union([
  z.object({ rows: z.array(z.array(z.string().nullable())) }),
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), value: z.string() }),
  z.object({ end: z.literal(true) }),
  header.extend({ migration: z.int(), made_at: z.iso.datetime() }),
]);

export type Entry = z.output<typeof entry>;

export const damaged = (why: string): StartupError =>
  new StartupError(`This is not a Buildstake backup, or it is damaged: ${why}.`);

export const tooNew = (): StartupError =>
  new StartupError('This backup comes from a later version of Buildstake. Upgrade to restore it.');

export async function* readEntries(source: Readable): AsyncGenerator<Entry> {
  // The lines' iterator reports a failure of either stream.
  const input = pipeline(source, createGunzip(), () => {});
  try {
    for await (const line of createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY })) {
      const value = JSON.parse(line);
      if ((header.safeParse(value).data?.buildstake_backup ?? FORMAT) > FORMAT) throw tooNew();
      yield entry.parse(value);
    }
  } catch (error) {
    if (error instanceof StartupError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    throw damaged(code ? message : 'a line cannot be read');
  } finally {
    input.destroy();
  }
}

/** The checksum comes last, so the whole file is read once before any of it is believed. */
export async function verify(source: Readable): Promise<void> {
  let hasEnded = false;
  for await (const read of readEntries(source)) hasEnded = 'end' in read;
  if (!hasEnded) throw damaged('it is cut short');
}
