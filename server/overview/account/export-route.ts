import { Readable } from 'node:stream';
import { Zip, ZipPassThrough } from 'fflate';
import { EXPORT_PATH } from '#domain/people/account.ts';
import type { Api } from '#server/platform/http/api.ts';
import { signInRequired } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { type OwnFile, readOwnFiles } from './own-data.ts';

/** The next file is read when the last has been taken. Nothing is compressed: most is images. */
async function* zipped(files: AsyncIterable<OwnFile>): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    ready.push(chunk);
  });
  for await (const { name, content } of files) {
    const file = new ZipPassThrough(name);
    zip.add(file);
    file.push(content, true);
    yield* ready.splice(0);
  }
  zip.end();
  yield* ready;
}

export function exportRoute(api: Api, { db }: Services): void {
  api.openAPIRegistry.registerPath({
    method: 'get',
    path: EXPORT_PATH,
    summary: 'All that is held on you, images included',
    'x-access': 'user',
    security: [{ token: [] }],
    responses: {
      200: {
        description: 'A ZIP archive',
        content: { 'application/zip': { schema: { type: 'string', format: 'binary' } } },
      },
    },
  });
  api.get(EXPORT_PATH.replace(/\/$/, ''), async (c) => {
    const viewer = c.get('viewer');
    if (!viewer) throw signInRequired();
    await c.var.charge('archive');
    const archive = Readable.from(zipped(readOwnFiles(db, viewer)), { objectMode: false });
    return c.body(Readable.toWeb(archive) as ReadableStream, 200, {
      'Content-Type': 'application/zip',
      'Content-Disposition': 'attachment; filename="buildstake-my-data.zip"',
      'Cache-Control': 'no-store',
    });
  });
}
