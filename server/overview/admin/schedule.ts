import type { z } from 'zod';
import type * as api from '#domain/api/admin-schedule.ts';
import {
  datesOf,
  SCHEDULE_DATES,
  SCHEDULE_LABELS,
  type Schedule,
  type ScheduleDate,
} from '#domain/contest/schedule.ts';
import { DAY } from '#domain/time.ts';
import {
  lockProject,
  noSuchProject,
  reviseProject,
} from '#server/building/projects/project-row.ts';
import type { Deed } from '#server/contest/audit/audit.ts';
import {
  type ContestRow,
  readContestRow,
  requireOngoing,
  scheduleOf,
  updateContest,
} from '#server/contest/contests/contest-row.ts';
import { withdrawUnfinished } from '#server/people/notifications/unfinished.ts';
import type { Db } from '#server/platform/db/database.ts';
import { ApiError, refuseField } from '#server/platform/http/api-error.ts';
import { refuseClashes } from '#server/platform/http/clashes.ts';

const COLUMNS = {
  submissions_close_at: 'submissionsCloseAt',
  judging_starts_at: 'judgingStartsAt',
  winners_at: 'winnersAt',
} as const satisfies Record<ScheduleDate, keyof ContestRow>;

/** Judging and the announcement may follow the end. Later than this, the year is mistyped. */
const AFTER_END = 365 * DAY;

export async function editSchedule(
  tx: Db,
  changes: z.output<typeof api.editSchedule.body>,
): Promise<Deed[]> {
  const contest = await readContestRow(tx);
  const columns: Partial<ContestRow> = {};
  for (const name of SCHEDULE_DATES) {
    const sent = changes[name];
    if (sent !== undefined) columns[COLUMNS[name]] = sent === null ? null : new Date(sent);
  }
  const [before, after] = [scheduleOf(contest), scheduleOf({ ...contest, ...columns })];
  refuseClashes(changes, before, after);
  const moved = SCHEDULE_DATES.filter((name) => before[name] !== after[name]);
  if (moved.length === 0) return [];
  requireSound(contest, after, moved);
  await updateContest(tx, columns);
  if (moved.includes('submissions_close_at')) await withdrawUnfinished(tx);
  return moved.map((name) => ({
    action: 'schedule.edit',
    target: `${SCHEDULE_LABELS[name]}, from ${inUtc(before[name])} to ${inUtc(after[name])}`,
  }));
}

function inUtc(date: string | null): string {
  return date ? `${date.slice(0, 10)} ${date.slice(11, 16)} UTC` : 'no date';
}

/** It blames only what moved: an early end may have left another date out of bounds. */
function requireSound(contest: ContestRow, schedule: Schedule, moved: ScheduleDate[]): void {
  const dates = datesOf(schedule);
  for (const [place, { name, at }] of dates.entries()) {
    if (!moved.includes(name)) continue;
    if (at < contest.startedAt.getTime()) throw refuseField(name, 'date_before_start');
    const afterEnd = at - contest.endedAt.getTime();
    if (name === 'submissions_close_at' && afterEnd > 0) throw refuseField(name, 'date_after_end');
    if (afterEnd > AFTER_END) throw refuseField(name, 'date_too_late');
    if (at < (dates[place - 1]?.at ?? at) || at > (dates[place + 1]?.at ?? at)) {
      throw refuseField(name, 'dates_out_of_order');
    }
  }
}

export async function setLetInLate(
  tx: Db,
  id: number,
  allowed: boolean,
  now: number,
): Promise<Deed> {
  const project = await lockProject(tx, id);
  if (!project) throw noSuchProject();
  if (project.isLetInLate === allowed) return null;
  if (project.submittedAt !== null) throw new ApiError(400, 'already_submitted');
  if (allowed) requireOngoing(await readContestRow(tx), now);
  await reviseProject(tx, id, { isLetInLate: allowed });
  const action = allowed ? 'project.let_in' : 'project.shut_out';
  return { action, target: project.projectName, subjectId: project.ownerId };
}
