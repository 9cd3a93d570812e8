import type { ReactNode } from 'react';
import type { IndexWeek } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { formatDay } from '#domain/text/display.ts';

export const PARTS = [
  { part: 'effort', label: t('Effort'), colour: 'bg-accent' },
  { part: 'quality', label: t('Quality'), colour: 'bg-accent/50' },
  { part: 'impact', label: t('Impact'), colour: 'bg-control' },
] as const;

/** A bar of 100 points leaves this much of its column for the figure above it. */
const PERCENT_PER_POINT = 0.85;

interface Props {
  weeks: IndexWeek[];
  picked: string;
  onPick(weekStart: string): void;
}

export function WeekChart({ weeks, picked, onPick }: Props): ReactNode {
  return (
    <fieldset aria-label={t('Weeks')} className="flex min-w-0 overflow-x-auto sm:gap-1">
      {weeks.map((week) => {
        const { week_start: start, score, status } = week;
        const figure = status === 'unread' ? t('not read yet') : Math.round(score);
        return (
          <button
            key={start}
            type="button"
            aria-pressed={start === picked}
            aria-label={t('Week of {day}: {figure}', { day: formatDay(start), figure })}
            onClick={() => onPick(start)}
            className="flex-1 rounded-lg px-0.5 py-1.5 text-caption text-muted -outline-offset-2 hover:bg-raised/60 aria-pressed:bg-raised aria-pressed:text-text sm:px-2"
          >
            <span className="flex h-36 flex-col-reverse gap-px border-b tabular-nums">
              {PARTS.filter(({ part }) => week[part] > 0).map(({ part, colour }) => (
                <span
                  key={part}
                  className={`rounded-xs ${colour}`}
                  style={{ height: `${week[part] * PERCENT_PER_POINT}%` }}
                />
              ))}
              {status === 'unread' ? '–' : figure}
            </span>
            <span className="block pt-1.5 max-sm:mx-auto max-sm:w-min">{formatDay(start)}</span>
          </button>
        );
      })}
    </fieldset>
  );
}
