import { isNotNull } from 'drizzle-orm';
import { CLAIM_GRACE } from '#domain/scoring/missions.ts';
import { plural } from '#domain/text/display.ts';
import { type ContestRow, stageAt } from '#server/contest/contests/contest-row.ts';
import type { Db } from '#server/platform/db/database.ts';
import { indexSubjects } from '../build-index/tables.ts';
import { readSettledAt } from './settlement.ts';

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
  const unread = await db.$count(indexSubjects, isNotNull(indexSubjects.turnAt));
  if (unread > 0) {
    doubts.push(`The server has yet to read the last week of ${plural(unread, 'entrant')}.`);
  }
  return doubts;
}
