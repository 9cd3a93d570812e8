import type { Contest } from '#domain/api/types.ts';
import { CONTEST_ENDED } from '#domain/text/messages.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { contests } from './tables.ts';

export const UNKNOWN_CONTEST = 'That contest is not run here. Please reload the page.';

export type ContestRow = typeof contests.$inferSelect;

export async function readContestRow(db: Db): Promise<ContestRow> {
  return onlyRow(await db.select().from(contests));
}

/** The contest, unless the request names another. */
export async function readNamedContest(
  db: Db,
  { contest_id, contest_name }: { contest_id?: number; contest_name?: string },
): Promise<ContestRow> {
  const contest = await readContestRow(db);
  if (contest_id !== undefined && contest_id !== contest.id) {
    throw refuseField('contest_id', UNKNOWN_CONTEST, 404);
  }
  if ((contest_name ?? contest.name).trim().toLowerCase() !== contest.name.toLowerCase()) {
    throw refuseField('contest_name', UNKNOWN_CONTEST, 404);
  }
  return contest;
}

export function stageAt({ endedAt }: { endedAt: Date }, now: number): Contest['stage'] {
  return now >= endedAt.getTime() ? 'ended' : 'ongoing';
}

export function requireOngoing(contest: ContestRow, now: number): void {
  if (stageAt(contest, now) === 'ended') throw new ApiError(403, CONTEST_ENDED);
}
