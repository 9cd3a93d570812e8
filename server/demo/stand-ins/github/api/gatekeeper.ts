import { createHash } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { HOUR, MINUTE, SECOND } from '#domain/time.ts';
import { OAUTH_APP, SITE_TOKEN } from '../grants.ts';
import type { Ground } from '../ground.ts';
import type { Account, Repo } from '../records.ts';

export interface ApiEnv {
  Variables: {
    /** The person whose token the request carries. */
    caller: Account | undefined;
    repo: Repo;
  };
}

export type ApiContext = Context<ApiEnv>;

const API_VERSIONS = ['2022-11-28', '2026-03-10'];
const APP_CREDENTIALS = [SITE_TOKEN, btoa(`${OAUTH_APP.clientId}:${OAUTH_APP.clientSecret}`)];

export function refuse(
  c: Context,
  status: 400 | 401 | 403 | 404 | 409 | 422 | 429 | 451,
  message: string,
  more?: object,
): Response {
  const documentation_url = 'https://docs.github.com/rest';
  return c.json({ message, documentation_url, status: String(status), ...more }, status);
}

export const notFound = (c: Context): Response => refuse(c, 404, 'Not Found');

/** With an ETag, and without the body if the caller has it. */
export function answer(c: ApiContext, data: unknown): Response {
  const body = JSON.stringify(data);
  const etag = `W/"${createHash('md5').update(body).digest('hex')}"`;
  c.header('ETag', etag);
  if (c.req.header('If-None-Match') === etag) return c.body(null, 304);
  return c.body(body, 200, { 'Content-Type': 'application/json; charset=utf-8' });
}

interface Window {
  used: number;
  endsAt: number;
}

/** Identifies the caller, and holds them to the primary and the secondary rate limit. */
export function gatekeeper(ground: Ground): MiddlewareHandler<ApiEnv> {
  const { store, grants, conditions, wallClock } = ground;
  const windows = new Map<string, Window>();

  function windowOf(caller: string, length: number): Window {
    const key = `${caller}/${length}`;
    const known = windows.get(key);
    if (known && known.endsAt > wallClock.now()) return known;
    const fresh = { used: 0, endsAt: wallClock.now() + length };
    windows.set(key, fresh);
    return fresh;
  }

  return async (c, next) => {
    conditions.requests++;
    if (!c.req.header('User-Agent')) return refuse(c, 403, 'A User-Agent header is required.');
    if (!API_VERSIONS.includes(c.req.header('X-GitHub-Api-Version') ?? '2022-11-28')) {
      return refuse(c, 400, 'This API version is not supported.');
    }
    const credential = c.req.header('Authorization')?.split(' ')[1];
    const accountId = credential && grants.accountIdOf(credential);
    if (credential && !accountId && !APP_CREDENTIALS.includes(credential)) {
      return refuse(c, 401, 'Bad credentials');
    }
    if (accountId) c.set('caller', store.account(accountId));

    const caller = String(accountId ?? credential);
    const isSearch = c.req.path.startsWith('/api/v3/search/');
    const resource = isSearch ? 'search' : 'core';
    const limits = isSearch ? conditions.searchLimit : conditions.hourlyLimit;
    const limit = limits[credential ? 'authenticated' : 'anonymous'];
    const primary = windowOf(`${caller}/${resource}`, isSearch ? MINUTE : HOUR);
    const minute = windowOf(caller, MINUTE);
    if (primary.used >= limit) {
      c.res = refuse(c, 403, 'API rate limit exceeded.');
    } else if (minute.used++ >= conditions.burstLimit) {
      c.header('Retry-After', String(Math.ceil((minute.endsAt - wallClock.now()) / SECOND)));
      c.res = refuse(c, 403, 'You have exceeded a secondary rate limit.');
    } else {
      await next();
      const cost = credential && c.res.status === 304 ? 0 : 1;
      primary.used += cost;
      conditions[isSearch ? 'searches' : 'charged'] += cost;
    }
    const remaining = Math.max(0, limit - primary.used);
    const reset = Math.ceil(primary.endsAt / SECOND);
    const stated = { limit, remaining, used: primary.used, reset, resource };
    for (const [name, value] of Object.entries(stated)) {
      c.res.headers.set(`x-ratelimit-${name}`, String(value));
    }
  };
}
