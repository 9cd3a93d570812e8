import type { Contest } from '#domain/api/types.ts';
import type { Schedule } from '#domain/contest/schedule.ts';
import { type Db, onlyRow } from '#server/platform/db/database.ts';
import { prepared } from '#server/platform/db/prepared.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { contests } from './tables.ts';

export type ContestRow = typeof contests.$inferSelect;

export async function readContestRow(db: Db): Promise<ContestRow> {
  return onlyRow(await prepared(db, 'contest_row', () => db.select().from(contests)).execute());
}

/** The contest, unless the request names another. */
export async function readNamedContest(
  db: Db,
  { contest_id, contest_name }: { contest_id?: number; contest_name?: string },
): Promise<ContestRow> {
  const contest = await readContestRow(db);
  if (contest_id !== undefined && contest_id !== contest.id) {
    throw refuseField('contest_id', 'unknown_contest', 404);
  }
  if ((contest_name ?? contest.name).trim().toLowerCase() !== contest.name.toLowerCase()) {
    throw refuseField('contest_name', 'unknown_contest', 404);
  }
  return contest;
}

export function stageAt({ endedAt }: { endedAt: Date }, now: number): Contest['stage'] {
  return now >= endedAt.getTime() ? 'ended' : 'ongoing';
}

export function scheduleOf(contest: ContestRow): Schedule {
  return {
    submissions_close_at: contest.submissionsCloseAt?.toISOString() ?? null,
    judging_starts_at: contest.judgingStartsAt?.toISOString() ?? null,
    winners_at: contest.winnersAt?.toISOString() ?? null,
  };
}

export function requireOngoing(contest: ContestRow, now: number): void {
  if (stageAt(contest, now) === 'ended') throw new ApiError(403, 'contest_ended');
}

export async function addContest(tx: Db, row: typeof contests.$inferInsert): Promise<void> {
  await tx.insert(contests).values(row);
}

export async function updateContest(tx: Db, changes: Partial<ContestRow>): Promise<void> {
  await tx.update(contests).set(changes);
}
