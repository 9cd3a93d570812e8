import { promisify } from 'node:util';
import { gzip, gzipSync } from 'node:zlib';
import { accepts } from 'hono/accepts';
import type { ApiContext } from './api.ts';

/** In bytes. Less than this is sent sooner than it is compressed. */
export const WORTH_COMPRESSING = 3000;

/** Less than this is compressed sooner than it is handed to another thread. */
const WORTH_A_THREAD = 30_000;

type Packed = Buffer<ArrayBuffer>;

export const pack = promisify(gzip);

export const takesGzip = (c: ApiContext): boolean =>
  !!accepts(c, { header: 'Accept-Encoding', supports: ['gzip'], default: '' });

/** A reply that several requests share is written and compressed once. */
const written = new WeakMap<object, { json: string; packed?: Packed | Promise<Packed> }>();

export async function sendJson(c: ApiContext, reply: object): Promise<Response> {
  const body = written.get(reply) ?? { json: JSON.stringify(reply) };
  const headers = { 'Content-Type': 'application/json' };
  const length = Buffer.byteLength(body.json);
  if (length < WORTH_COMPRESSING || !takesGzip(c)) {
    return c.body(body.json, 200, { ...headers, 'Content-Length': String(length) });
  }
  written.set(reply, body);
  body.packed ??= length < WORTH_A_THREAD ? gzipSync(body.json, { level: 3 }) : pack(body.json);
  return c.body(await body.packed, 200, { ...headers, 'Content-Encoding': 'gzip' });
}
