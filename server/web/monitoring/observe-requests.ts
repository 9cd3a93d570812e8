import { randomUUID } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { routePath } from 'hono/route';
import { SECOND } from '#domain/time.ts';
import type { ApiEnv } from '#server/platform/http/api.ts';
import type { Services } from '#server/platform/services.ts';
import type { Metrics } from './metrics.ts';

const PROBES = ['/healthz', '/readyz', '/metrics'];

/** Records the route's pattern, and never the address, a header or the body: those hold secrets. */
export function observeRequests({ log }: Services, metrics: Metrics): MiddlewareHandler<ApiEnv> {
  return async (c, next) => {
    const startedAt = performance.now();
    const request = randomUUID();
    c.set('requestId', request);
    await next();
    c.res.headers.set('Request-Id', request);
    const ms = performance.now() - startedAt;
    const labels = { method: c.req.method, route: routePath(c), status: c.res.status };
    metrics.requests.observe(labels, ms / SECOND);
    const who = { user: c.get('viewer')?.id, client: c.get('client') };
    const level = c.res.ok && PROBES.includes(labels.route) ? 'debug' : 'info';
    log[level]({ request, ...labels, ms: Math.round(ms), ...who }, 'Answered a request');
  };
}
