import type { MiddlewareHandler } from 'hono';
import { MAX_UPLOAD_BYTES } from '#domain/feed/post.ts';
import { SECOND } from '#domain/time.ts';
import { takeTurns } from '../db/turns.ts';
import { busy, type Room } from '../heavy-work.ts';
import { withinDeadline } from '../vitals/deadline.ts';
import type { ApiContext, ApiEnv } from './api.ts';
import { refuseField } from './api-error.ts';

export const MAX_SILENCE = 30 * SECOND;

const takeTurn = takeTurns();
const endsOfTurns = new WeakMap<ApiContext, () => void>();

/**
 * Files pass the guards one by one, so that a burst's queries do not crowd out everyone else's.
 * A turn ends before the body is read, which may take any time.
 */
export const inSingleFile: MiddlewareHandler<ApiEnv> = async (c, next) => {
  const endTurn = await new Promise<() => void>((begin) => {
    void takeTurn('file', () => new Promise<void>(begin));
  });
  endsOfTurns.set(c, endTurn);
  await next().finally(endTurn);
};

/**
 * The body's bytes, whatever its Content-Type says. Reading stops at the limit. They take up room
 * only as they arrive, so a slow sender keeps nobody out with what it has merely announced.
 */
export async function readFile(c: ApiContext, room: Room): Promise<Buffer> {
  endsOfTurns.get(c)?.();
  if (Number(c.req.header('Content-Length')) > MAX_UPLOAD_BYTES) throw tooLarge(c);
  const reader = c.req.raw.body?.getReader();
  let chunks: Uint8Array[] | undefined = [];
  let size = 0;
  while (reader) {
    const next = await withinDeadline(reader.read(), MAX_SILENCE);
    if (!next) {
      c.header('Connection', 'close');
      throw refuseField('file', 'file_incomplete', 408);
    }
    if (next.done) break;
    size += next.value.length;
    if (size > MAX_UPLOAD_BYTES) throw tooLarge(c);
    if (chunks && room.take(next.value.length)) chunks.push(next.value);
    else {
      // The rest is read and dropped: a browser that is cut off while it sends sees no reply.
      chunks = undefined;
      room.release();
    }
  }
  if (!chunks) throw busy();
  return Buffer.concat(chunks);
}

function tooLarge(c: ApiContext): Error {
  // The rest of the body is never read, so the connection cannot carry another request.
  c.header('Connection', 'close');
  return refuseField('file', { code: 'file_too_large', max: MAX_UPLOAD_BYTES / 2 ** 20 }, 413);
}
