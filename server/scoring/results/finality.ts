import { isNotNull } from 'drizzle-orm';
import { yetToRead } from '#domain/refusals/console.ts';
import { CLAIM_GRACE } from '#domain/scoring/missions.ts';
import { type ContestRow, stageAt } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import { indexSubjects } from '../build-index/tables.ts';
import { readSettledAt } from './settlement.ts';

/** The entrants whose last week is still to be read: the only doubt left once claims have closed. */
export function countUnread(db: Db): Promise<number> {
  return db.$count(indexSubjects, isNotNull(indexSubjects.turnAt));
}

/** A sentence for each reason that the results may still change. */
export async function whyNotFinal(db: Db, contest: ContestRow, now: number): Promise<string[]> {
  if (await readSettledAt(db)) return [];
  const { endedAt } = contest;
  if (stageAt(contest, now) !== 'ended') return [`The contest ends on ${endedAt.toUTCString()}.`];
  const doubts: string[] = [];
  const claimsClose = new Date(endedAt.getTime() + CLAIM_GRACE);
  if (now < claimsClose.getTime()) {
    doubts.push(`Missions can be claimed until ${claimsClose.toUTCString()}.`);
  }
  const unread = await countUnread(db);
  if (unread > 0) doubts.push(yetToRead(unread));
  return doubts;
}
