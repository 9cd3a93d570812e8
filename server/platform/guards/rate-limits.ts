import type { MiddlewareHandler } from 'hono';
import { SECOND } from '#domain/time.ts';
import { RATE_LIMITS, type RateClass } from '#domain/web/rate-limits.ts';
import type { ApiContext, ApiEnv } from '../http/api.ts';
import { isWrite } from '../http/api.ts';
import { ApiError } from '../http/api-error.ts';
import type { Services } from '../services.ts';
import { clientFinder, proxyChecker } from './client-address.ts';
import { createRateCounter, type RateCounter } from './rate-counter.ts';
import { guardsOf } from './settings.ts';

/** Gives every request its `client` and its `charge`. */
export function identifyClient(services: Services): MiddlewareHandler<ApiEnv> {
  const { db, wallClock, log } = services;
  const { trustedProxies, rateLimitFactor } = guardsOf(services);
  const findClient = clientFinder(trustedProxies);
  const isProxy = proxyChecker(trustedProxies);
  const counters = new Map<RateClass, RateCounter>();
  let hasWarned = false;

  async function charge(c: ApiContext, name: RateClass, cost: number): Promise<void> {
    if (rateLimitFactor === Infinity || cost === 0) return;
    const limit = RATE_LIMITS[name];
    const count = counters.get(name) ?? createRateCounter(db, limit);
    counters.set(name, count);
    const spend = (who: string, share: number): Promise<number> => {
      const allowed = Math.ceil(share * rateLimitFactor);
      return count({ key: `${name} ${who}`, cost, allowed, now: wallClock.now() });
    };
    const { viewer, client } = c.var;
    // The user comes first, so that one who is refused uses up nothing of their neighbours'.
    const ownWait = viewer ? await spend(viewer.id, limit.perUser) : 0;
    const wait = ownWait || (await spend(client, limit.perAddress));
    if (wait === 0) return;
    const seconds = Math.ceil(wait / SECOND);
    c.header('Retry-After', String(seconds));
    throw new ApiError(429, {
      code: ownWait ? 'rate_limited' : 'network_rate_limited',
      rate: name,
      seconds,
    });
  }

  return (c, next) => {
    const forwardedFor = c.req.header('X-Forwarded-For');
    const client = findClient(c.env.peer, forwardedFor);
    if (forwardedFor && !hasWarned && !isProxy(c.env.peer)) {
      hasWarned = true;
      log.warn({ client }, 'Ignored X-Forwarded-For. If this is your proxy, set TRUSTED_PROXIES');
    }
    c.set('client', client);
    c.set('charge', (name, cost = 1) => charge(c, name, cost));
    return next();
  };
}

export const limitRequests: MiddlewareHandler<ApiEnv> = async (c, next) => {
  await c.var.charge('request');
  await next();
};

export const limitWrites: MiddlewareHandler<ApiEnv> = async (c, next) => {
  if (isWrite(c)) await c.var.charge('write');
  await next();
};
