import { isNotNull } from 'drizzle-orm';
import { yetToRead } from '#domain/refusals/console.ts';
import type { Period } from '#domain/time.ts';
import { type ContestRow, stageAt } from '#server/contest/contests/contest-row.ts';
import { claimsCloseAt, describePeriod } from '#server/contest/contests/lost-time.ts';
import type { Db } from '#server/platform/db/database.ts';
import { hasUnpublishedWinners } from '../awards/published.ts';
import { indexSubjects } from '../build-index/tables.ts';
import { readSettledAt } from './settlement.ts';

export function whatIsMissing(lost: Period): string {
  return (
    `A backup was restored, so what was done from ${describePeriod(lost)} is missing, unless the chain holds it. ` +
    'Accounts and posts that were deleted then have come back. ' +
    'Bans, exclusions, corrections, changes of organisers, payout addresses, marks of payment and any settlement of that time must be repeated. ' +
    'Mission claims that paid BP are recovered, and people can make the others again until claims close.'
  );
}

/** The entrants whose last week is still to be read. */
export function countUnread(db: Db): Promise<number> {
  return db.$count(indexSubjects, isNotNull(indexSubjects.turnAt));
}

/** A sentence for each reason that the results may still change. */
export async function whyNotFinal(db: Db, contest: ContestRow, now: number): Promise<string[]> {
  const { endedAt, lostTimes } = contest;
  const settledAt = await readSettledAt(db);
  // Whoever settled has accepted the earlier ones.
  const doubts = lostTimes.filter(({ from }) => from >= Number(settledAt ?? 0)).map(whatIsMissing);
  if (await hasUnpublishedWinners(db)) {
    doubts.push('Awards are given, but the winners are not published, so no sheet has them.');
  }
  if (settledAt) return doubts;
  if (stageAt(contest, now) !== 'ended')
    return [...doubts, `The contest ends on ${endedAt.toUTCString()}.`];
  const claimsClose = new Date(claimsCloseAt(contest));
  if (now < claimsClose.getTime()) {
    doubts.push(`Missions can be claimed until ${claimsClose.toUTCString()}.`);
  }
  const unread = await countUnread(db);
  if (unread > 0) doubts.push(yetToRead(unread));
  return doubts;
}
