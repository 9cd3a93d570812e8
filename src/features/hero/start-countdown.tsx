import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { Tag } from '#src/ui/tag.tsx';
import { useCountdown } from './use-countdown.ts';

/** Shows only until the start. */
export function StartCountdown({ startsAt }: { startsAt: number }): ReactNode {
  const { left, moment } = useCountdown(startsAt);
  if (!left) return null;
  return (
    <p className="mt-3 flex flex-wrap items-center gap-x-3 gap-y-1">
      <Tag accent>{t('Not started')}</Tag>
      <span role="timer" className="text-name tabular-nums">
        {t('Starts in {left}', { left })}
      </span>
      <span className="text-muted">
        {t('on {moment}. You can join and stake already.', { moment })}
      </span>
    </p>
  );
}
