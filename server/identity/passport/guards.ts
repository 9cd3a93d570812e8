import type { MiddlewareHandler } from 'hono';
import type { ApiEnv } from '#server/platform/http/api.ts';
import { isWrite } from '#server/platform/http/api.ts';
import { refuseField } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { viewerFinder } from './logins.ts';
import { bearerToken, clearTokenCookie, tokenOf } from './token.ts';

/** An unknown or expired token makes a visitor; only a route that needs a user answers 401. */
export function identifyViewer(services: Services): MiddlewareHandler<ApiEnv> {
  const findViewer = viewerFinder(services.db, services.wallClock);
  return async (c, next) => {
    const token = tokenOf(c, services);
    if (token) c.set('viewer', await findViewer(token));
    await next();
    if (c.res.status === 401) clearTokenCookie(c, services);
  };
}

/**
 * Keeps other sites from writing through a visitor's browser. Browsers name the origin of every
 * write and cannot add a bearer across sites, so a request that differs comes from a script.
 */
export function checkOrigin({ origins }: Services): MiddlewareHandler<ApiEnv> {
  return async (c, next) => {
    const origin = c.req.header('Origin');
    // An extension or a proxy may have removed the origin.
    const isForeign =
      origin === undefined
        ? /-site$/.test(c.req.header('Sec-Fetch-Site') ?? '')
        : !origins.includes(origin);
    if (isWrite(c) && isForeign && !bearerToken(c)) {
      throw refuseField('Origin', { code: 'foreign_origin', origins }, 403);
    }
    await next();
  };
}
