import { OpenAPIHono } from '@hono/zod-openapi';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { compress } from 'hono/compress';
import { routePath } from 'hono/route';
import { MAX_BODY_KB } from '#domain/limits.ts';
import { SERVER_TIME_HEADER, VIEWER_HEADER, VISITOR } from '#domain/web/headers.ts';
import { chainUnavailable, isChainOutage } from '../chain/outage.ts';
import { isDatabaseOutage, isDiskFull } from '../db/outage.ts';
import type { Services } from '../services.ts';
import type { Api, ApiEnv } from './api.ts';
import { ApiError, refuseField, replyFor, TryLaterError } from './api-error.ts';
import { WORTH_COMPRESSING } from './send-json.ts';

/** A router that gives every API reply, good or bad, the same headers and the same error shape. */
export function createApi({ clock, log }: Services, outermost: MiddlewareHandler<ApiEnv>[]): Api {
  const api = new OpenAPIHono<ApiEnv>({ strict: false });

  api.use(...outermost);
  api.use(compress({ encoding: 'gzip', threshold: WORTH_COMPRESSING }));
  api.use(async (c, next) => {
    await next();
    const others = c.res.headers.get('Vary')?.replace(/(, )?Accept-Encoding/, '');
    // After `next`, `c.header` would copy the whole reply each time.
    c.res.headers.set('Vary', others ? `Accept-Encoding, ${others}` : 'Accept-Encoding');
  });
  api.use('/api/*', async (c, next) => {
    await next();
    c.res.headers.set(VIEWER_HEADER, c.get('viewer')?.id ?? VISITOR);
    c.res.headers.set(SERVER_TIME_HEADER, String(clock.now()));
    c.res.headers.set('Cache-Control', 'no-store');
  });

  api.onError((err, c) => {
    if (err instanceof TryLaterError) c.header('Retry-After', String(err.seconds));
    if (err instanceof ApiError) return c.json(err.reply, err.status);
    if (isDiskFull(err)) return c.json(replyFor('disk_full'), 503, { 'Retry-After': '60' });
    log.error({ err, request: c.get('requestId'), route: routePath(c) }, 'A request failed');
    // The page keeps a change queued through a 503, and gives it up after a few 500s.
    if (isChainOutage(err)) return c.json(chainUnavailable().reply, 503);
    if (isDatabaseOutage(err)) {
      return c.json(replyFor('database_unavailable'), 503, { 'Retry-After': '2' });
    }
    return c.json(replyFor('server_error'), 500);
  });
  return api;
}

export const limitBody = bodyLimit({
  maxSize: MAX_BODY_KB * 1024,
  onError(c) {
    // The rest of the body is never read, so the connection cannot carry another request.
    c.header('Connection', 'close');
    throw refuseField('body', { code: 'body_too_large', max: MAX_BODY_KB }, 413);
  },
});
