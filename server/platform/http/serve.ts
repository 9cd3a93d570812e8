import type { z } from 'zod';
import type { Endpoint } from '#domain/api/endpoint.ts';
import { PROOF_LIFETIME } from '#domain/people/account.ts';
import { MINUTE } from '#domain/time.ts';
import { openRoom } from '../heavy-work.ts';
import type { Api, ApiContext, Viewer } from './api.ts';
import { ApiError, signInRequired } from './api-error.ts';
import { documentEndpoint } from './openapi.ts';
import { type Input, readInput } from './read-input.ts';
import { type Repeat, readRepeat } from './repeat.ts';
import { sendJson } from './send-json.ts';

type Call<E extends Endpoint> = Input<E> & {
  viewer: E['access'] extends 'public' ? Viewer | undefined : Viewer;
  repeat: Repeat | undefined;
};

type Handler<E extends Endpoint> = (call: Call<E>, c: ApiContext) => Promise<z.output<E['reply']>>;

/** Routes, guards, validates and documents an endpoint from its definition. */
export function serve<E extends Endpoint>(api: Api, endpoint: E, handle: Handler<E>): void {
  documentEndpoint(api, endpoint);
  // The router drops a request's trailing slash, so routes are registered without theirs.
  const route = endpoint.path.replace(/\/$/, '').replace(/\{(\w+)\}/g, ':$1');
  api.on(endpoint.method, route, async (c) => {
    const viewer = c.get('viewer');
    requireAccess(endpoint, viewer);
    if (endpoint.needsProof) requireProof(viewer);
    if (endpoint.rate) await c.var.charge(endpoint.rate);
    const room = openRoom();
    try {
      const input = await readInput(c, endpoint, room);
      const call = { ...input, viewer, repeat: readRepeat(c, endpoint, input.body) } as Call<E>;
      return await sendJson(c, (await handle(call, c)) as object);
    } finally {
      room.release();
    }
  });
}

/** For a public route with a variant that writes to the signed-in account. */
export function requireUser(viewer: Viewer | undefined): Viewer {
  requireAccess({ access: 'user', method: 'POST' }, viewer);
  return viewer as Viewer;
}

/** For a route of which only a variant needs a proof. Call it before anything is used up. */
export function requireProof(viewer: Viewer | undefined): void {
  if (!viewer) throw signInRequired();
  if (viewer.isProved) return;
  throw new ApiError(403, { code: 'needs_proof', minutes: PROOF_LIFETIME / MINUTE });
}

function requireAccess(
  { access, method, despiteBan }: Pick<Endpoint, 'access' | 'method' | 'despiteBan'>,
  viewer: Viewer | undefined,
): void {
  if (access === 'public') return;
  if (!viewer) throw signInRequired();
  if (viewer.isOrganiser) return;
  if (access === 'organiser') throw new ApiError(403, 'organisers_only');
  if (viewer.isBanned && method !== 'GET' && !despiteBan) throw new ApiError(403, 'banned');
}
