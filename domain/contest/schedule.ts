import { t } from '../language/t.ts';

/** In the order in which they must come. */
export const SCHEDULE_DATES = ['submissions_close_at', 'judging_starts_at', 'winners_at'] as const;
export type ScheduleDate = (typeof SCHEDULE_DATES)[number];

/** Each is an ISO instant, or null if the organiser has not set it. */
export type Schedule = Record<ScheduleDate, string | null>;

export const SCHEDULE_LABELS: Record<ScheduleDate, string> = {
  submissions_close_at: t('Submissions close'),
  judging_starts_at: t('Judging starts'),
  winners_at: t('Winners are announced'),
};

export const CALENDAR_PATH = '/api/schedule.ics';

const isAhead = (date: string | null, now: number): boolean =>
  date !== null && now < Date.parse(date);

/** For everyone, or for one project. The contest's end closes them too, by a rule of its own. */
export function areSubmissionsClosed(
  { submissions_close_at: date }: Schedule,
  now: number,
  isLetInLate = false,
): boolean {
  return date !== null && !isAhead(date, now) && !isLetInLate;
}

/** Without a date, it is. */
export function isJudgingOpen(schedule: Schedule, now: number): boolean {
  return !isAhead(schedule.judging_starts_at, now);
}

/** Without a date, they may. */
export function mayAnnounceWinners(schedule: Schedule, now: number): boolean {
  return !isAhead(schedule.winners_at, now);
}

/** The dates that are set, in order. */
export function datesOf(schedule: Schedule): { name: ScheduleDate; at: number }[] {
  return SCHEDULE_DATES.flatMap((name) => {
    const date = schedule[name];
    return date === null ? [] : { name, at: Date.parse(date) };
  });
}

export function nextDate(
  schedule: Schedule,
  now: number,
): { name: ScheduleDate; at: number } | undefined {
  return datesOf(schedule).find(({ at }) => now < at);
}
