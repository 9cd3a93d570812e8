import { createHash } from 'node:crypto';
import type { Endpoint } from '#domain/api/endpoint.ts';
import { REPEAT_HEADER } from '#domain/web/headers.ts';
import type { ApiContext } from './api.ts';

/** How to know a request when it comes again. */
export interface Repeat {
  /** Of its sender, its route and its header. */
  key: string;
  /** Of its body. */
  digest: string;
}

function hash(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url');
}

/** A POST to an id states a value, such as a ban, which must hold again if it was changed since. */
export function readRepeat(c: ApiContext, endpoint: Endpoint, body: unknown): Repeat | undefined {
  const given = c.req.header(REPEAT_HEADER);
  if (!given || endpoint.method !== 'POST' || (endpoint.params && !endpoint.creates))
    return undefined;
  return { key: hash([c.get('viewer')?.id, c.req.path, given]), digest: hash([body]) };
}
