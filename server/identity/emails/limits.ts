import { HOUR, MINUTE } from '#domain/time.ts';
import { createRateCounter } from '#server/platform/guards/rate-counter.ts';
import { ApiError } from '#server/platform/http/api-error.ts';
import type { Services } from '#server/platform/services.ts';
import { hashOf } from '../passport/hash.ts';

const LIMITS = {
  mail: { window: HOUR, perClient: 6, inAll: 60 },
  password: { window: 15 * MINUTE, perClient: 10, inAll: 200 },
};

/**
 * A client that is refused uses up nothing of the target's ceiling, so one stranger cannot keep the
 * owner out. No setting lifts these limits.
 */
export async function chargeTarget(
  { db, wallClock }: Services,
  name: keyof typeof LIMITS,
  target: string,
  client: string,
): Promise<void> {
  const { window, perClient, inAll } = LIMITS[name];
  const count = createRateCounter(db, { window });
  const spend = (who: string, allowed: number): Promise<number> =>
    count({ key: `${name} ${hashOf(who)}`, cost: 1, allowed, now: wallClock.now() });
  const wait = (await spend(`${target} ${client}`, perClient)) || (await spend(target, inAll));
  if (wait === 0) return;
  const minutes = Math.ceil(wait / MINUTE);
  throw new ApiError(429, { code: 'too_many_for_target', limit: name, minutes });
}
