import { sql } from 'drizzle-orm';
import { HOUR } from '#domain/time.ts';
import type { Services } from '#server/platform/services.ts';
import { backfillSpending } from './tables.ts';

/** Of GitHub's hourly limit. A crowd of newcomers leaves the rest to the daily turns and to people. */
const SHARE = 0.3;

const hourOf = ({ wallClock }: Services): number => Math.floor(wallClock.now() / HOUR);

/** Ask it late: the limit is only a guess until GitHub has answered this process. */
export function backfillLimit({ github }: Services): number {
  return github.hourlyLimit() * SHARE;
}

export async function backfillSpent(services: Services): Promise<number> {
  const [spent] = await services.db.select().from(backfillSpending);
  return spent?.hour === hourOf(services) ? spent.requests : 0;
}

export async function chargeBackfill(services: Services, requests: number): Promise<void> {
  if (requests === 0) return;
  const hour = hourOf(services);
  const earlier = sql`case when ${backfillSpending.hour} = ${hour} then ${backfillSpending.requests} else 0 end`;
  await services.db
    .insert(backfillSpending)
    .values({ hour, requests })
    .onConflictDoUpdate({
      target: backfillSpending.id,
      set: { hour, requests: sql`${earlier} + ${requests}` },
    });
}
