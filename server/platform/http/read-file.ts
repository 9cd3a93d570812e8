import { MAX_UPLOAD_BYTES } from '#domain/feed/post.ts';
import type { ApiContext } from './api.ts';
import { refuseField } from './api-error.ts';

/** The body's bytes, whatever its Content-Type says. Reading stops at the limit. */
export async function readFile(c: ApiContext): Promise<Buffer> {
  if (Number(c.req.header('Content-Length')) > MAX_UPLOAD_BYTES) throw tooLarge(c);
  const reader = c.req.raw.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  while (reader) {
    const { done, value } = await reader.read().catch(() => {
      throw refuseField('file', 'file_incomplete', 408);
    });
    if (done) break;
    size += value.length;
    if (size > MAX_UPLOAD_BYTES) throw tooLarge(c);
    chunks.push(value);
  }
  return Buffer.concat(chunks);
}

function tooLarge(c: ApiContext): Error {
  // The rest of the body is never read, so the connection cannot carry another request.
  c.header('Connection', 'close');
  return refuseField('file', { code: 'file_too_large', max: MAX_UPLOAD_BYTES / 2 ** 20 }, 413);
}
