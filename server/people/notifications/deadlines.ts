import { and, eq, sql } from 'drizzle-orm';
import { DAY } from '#domain/time.ts';
import type { ContestRow } from '#server/contest/contests/contest-row.ts';
import { claimsCloseAt } from '#server/contest/contests/lost-time.ts';
import type { Services } from '#server/platform/services.ts';
import { broadcast, isFirstTime } from './broadcast.ts';
import { notifications } from './tables.ts';
import { withdrawAll } from './tell.ts';

/** Nearest first. */
const DAYS_AHEAD = [1, 3];

export function tellOfDeadlines(
  { db, clock, wallClock }: Services,
  contest: ContestRow,
): Promise<void> {
  const now = clock.now();
  const deadlines = [
    { of: 'contest', at: contest.endedAt.getTime() },
    { of: 'claims', at: claimsCloseAt(contest) },
  ] as const;
  return db.transaction(async (tx) => {
    for (const values of deadlines) {
      const name = `${values.of}:${values.at}`;
      // An extension or an early end makes what was said of the old date untrue.
      if (await isFirstTime(tx, name)) {
        const isOutdated = sql`${notifications.values}->>'of' = ${values.of}`;
        await withdrawAll(tx, and(eq(notifications.kind, 'deadline'), isOutdated));
      }
      const days = DAYS_AHEAD.find((ahead) => now < values.at && values.at <= now + ahead * DAY);
      if (!days) continue;
      const news = {
        kind: 'deadline',
        cause: `${name}:${days}`,
        about: name,
        at: now,
        values,
      } as const;
      await broadcast(tx, { audience: 'everyone', news }, wallClock.now());
    }
  });
}
