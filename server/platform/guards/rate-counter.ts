import { lte, sql } from 'drizzle-orm';
import type { RateLimit } from '#domain/web/rate-limits.ts';
import { type Db, onlyRow } from '../db/database.ts';
import { isDiskFull } from '../db/outage.ts';
import { rateCounts } from './tables.ts';

interface Use {
  key: string;
  cost: number;
  allowed: number;
  now: number;
}

/** Resolves to the milliseconds to wait, or to 0 if the use is allowed. */
export type RateCounter = (use: Use) => Promise<number>;

/**
 * Counts one class of use in fixed windows.
 *
 * 1. A replica holds back fewer than `saveEvery` uses of a key, so a limit is passed by at most
 *    that many for each replica.
 * 2. Once a key is over its limit, it is refused from memory: a flood costs no writes.
 * 3. While the disk is full, it counts in memory alone, so that reads go on.
 */
export function createRateCounter(
  db: Db,
  { window, saveEvery = 1 }: Pick<RateLimit, 'window' | 'saveEvery'>,
): RateCounter {
  let current = { end: 0, tallies: new Map<string, { seen: number; unsaved: number }>() };

  return async ({ key, cost, allowed, now }) => {
    const end = now - (now % window) + window;
    if (end !== current.end) current = { end, tallies: new Map() };
    const tally = current.tallies.get(key) ?? { seen: 0, unsaved: 0 };
    current.tallies.set(key, tally);
    if (tally.seen > allowed) return end - now;

    tally.seen += cost;
    tally.unsaved += cost;
    let total = tally.seen;
    if (tally.unsaved >= saveEvery) {
      const uses = tally.unsaved;
      tally.unsaved = 0;
      total = await addUses(db, { key, windowEnd: new Date(end), uses }).catch((error) => {
        if (isDiskFull(error)) return total;
        throw error;
      });
      tally.seen = Math.max(tally.seen, total + tally.unsaved);
    }
    return total > allowed ? end - now : 0;
  };
}

async function addUses(db: Db, row: typeof rateCounts.$inferInsert): Promise<number> {
  const saved = await db
    .insert(rateCounts)
    .values(row)
    .onConflictDoUpdate({
      target: [rateCounts.windowEnd, rateCounts.key],
      set: { uses: sql`${rateCounts.uses} + ${row.uses}` },
    })
    // A count that a power cut loses is no loss, so its commit does not wait for the disk.
    .returning({ uses: rateCounts.uses, sync: sql`set_config('synchronous_commit', 'off', true)` });
  return onlyRow(saved).uses;
}

export async function removeOldCounts(db: Db, now: number): Promise<void> {
  await db.delete(rateCounts).where(lte(rateCounts.windowEnd, new Date(now)));
}
