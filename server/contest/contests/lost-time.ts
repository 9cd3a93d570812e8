import { max, sql } from 'drizzle-orm';
import { CLAIM_GRACE } from '#domain/scoring/missions.ts';
import type { Period } from '#domain/time.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { auditLog } from '../audit/tables.ts';
import type { ContestRow } from './contest-row.ts';
import { contests } from './tables.ts';

/** A week after the end. A restore that lost any time before that gives people a week again. */
export function claimsCloseAt({ endedAt, lostTimes }: ContestRow): number {
  return lostTimes.reduce(
    (closesAt, { from, to }) => (from < closesAt ? Math.max(closesAt, to + CLAIM_GRACE) : closesAt),
    endedAt.getTime() + CLAIM_GRACE,
  );
}

export function describePeriod({ from, to }: Period): string {
  return `${new Date(from).toUTCString()} to ${new Date(to).toUTCString()}`;
}

/** Call it in the transaction that loads the backup. */
export async function noteRestore(tx: Db, madeAt: number, now: number): Promise<void> {
  // The contest's clock may be ahead of the one that stamped the backup, as a demo's is.
  const { lastAt } = onlyRow(await tx.select({ lastAt: max(auditLog.at) }).from(auditLog));
  const from = Math.max(madeAt, lastAt ?? 0);
  const lost = JSON.stringify([{ from, to: Math.max(from, now), isServed: false }]);
  await tx.update(contests).set({ lostTimes: sql`${contests.lostTimes} || ${lost}::text::jsonb` });
}
