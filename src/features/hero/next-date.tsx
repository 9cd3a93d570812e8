import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Contest } from '#domain/api/types.ts';
import {
  CALENDAR_PATH,
  nextDate,
  type Schedule,
  type ScheduleDate,
} from '#domain/contest/schedule.ts';
import { t } from '#domain/language/t.ts';
import { useFromNow } from '#src/queries/use-now.ts';
import { useCountdown } from './use-countdown.ts';

const COUNTDOWNS: Record<ScheduleDate, (left: string | null) => string> = {
  submissions_close_at: (left) => t('Submissions close in {left}', { left }),
  judging_starts_at: (left) => t('Judging starts in {left}', { left }),
  winners_at: (left) => t('Winners are announced in {left}', { left }),
};

interface Props {
  schedule: Schedule;
  stage: Contest['stage'];
}

/** The schedule's next date, if one is left. */
export function NextDate({ schedule, stage }: Props): ReactNode {
  // An early end has closed submissions already.
  const left = stage === 'ended' ? { ...schedule, submissions_close_at: null } : schedule;
  const name = useFromNow((now) => nextDate(left, now)?.name ?? null);
  return name && <Countdown name={name} at={Date.parse(left[name] ?? '')} />;
}

function Countdown({ name, at }: { name: ScheduleDate; at: number }): ReactNode {
  const { left, moment } = useCountdown(at);
  return (
    <p className="mt-3 grid grid-cols-1 gap-x-3 sm:flex sm:flex-wrap sm:items-center">
      <span role="timer" className="text-balance text-name tabular-nums">
        {COUNTDOWNS[name](left)}
      </span>
      <span className="flex flex-wrap items-center gap-x-3 text-muted">
        {moment}
        <a
          href={CALENDAR_PATH}
          download
          className="flex min-h-6 items-center gap-1 text-accent-text hover:underline"
        >
          <CalendarPlus />
          {t('Add to calendar')}
        </a>
      </span>
    </p>
  );
}
