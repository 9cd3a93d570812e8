import { sql } from 'drizzle-orm';
import { onlyRow } from '#server/platform/db/database.ts';
import type { Services } from '#server/platform/services.ts';
import { stageAt } from '../contests/contest-row.ts';
import { contests } from '../contests/tables.ts';

/** More than a list has sorts and tracks. */
const MAX_KEPT = 100;

interface Shared<Reply> {
  kept?: { stamp: string; reply: Reply };
  /** The turn under way, or the last. */
  running: Promise<unknown>;
  /** The turn that has not begun, which whoever asks now joins. */
  next?: Promise<Reply>;
}

/**
 * Shares what is read under one key, for as long as reading again would give the same.
 *
 * 1. A turn begins by asking for the database's snapshot, which any write changes when it commits,
 *    whichever replica made it. So no writer has to announce itself.
 * 2. A request is answered by a turn that began after it came, so a reply is never stale. Turns run
 *    one at a time, so the busier the server, the more requests share each.
 * 3. A reply may depend on the time only through the contest's stage, and to within `freshFor`.
 */
export function shareReads<Reply>(
  { db, clock }: Services,
  freshFor = Number.POSITIVE_INFINITY,
): (key: string, read: () => Promise<Reply>) => Promise<Reply> {
  const moment = db
    .select({ snapshot: sql<string>`pg_current_snapshot()::text`, endedAt: contests.endedAt })
    .from(contests)
    .prepare('moment');
  const all = new Map<string, Shared<Reply>>();

  async function takeTurn(shared: Shared<Reply>, read: () => Promise<Reply>): Promise<Reply> {
    shared.next = undefined;
    const row = onlyRow(await moment.execute());
    const now = clock.now();
    const stamp = `${row.snapshot} ${stageAt(row, now)} ${Math.floor(now / freshFor)}`;
    if (shared.kept?.stamp !== stamp) shared.kept = { stamp, reply: await read() };
    return shared.kept.reply;
  }

  return (key, read) => {
    if (all.size > MAX_KEPT) all.clear();
    const shared = all.get(key) ?? { running: Promise.resolve() };
    all.set(key, shared);
    if (!shared.next) {
      shared.next = shared.running.then(() => takeTurn(shared, read));
      shared.running = shared.next.catch(() => {});
    }
    return shared.next;
  };
}
