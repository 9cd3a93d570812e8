import type { ReactNode } from 'react';
import type { ContestScore } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { formatDay, formatFixed } from '#domain/text/display.ts';

/** The figure that the standings go by, and what each week adds to it. */
export function ContestWorking({ score, weeks }: ContestScore): ReactNode {
  return (
    <details className="rounded-xl border">
      <summary className="cursor-pointer rounded-xl px-3 py-2.5 font-[550] -outline-offset-2">
        {t('Contest score: {score}', { score: formatFixed(score, 2) })}
      </summary>
      <div className="grid gap-2.5 px-3 pb-3">
        <p className="text-caption text-muted">
          {t(
            'The standings go by this sum, and only work dated inside the contest adds to it. In a part of a week, each row earns at most that share of its points.',
          )}
        </p>
        <ul aria-label={t('The contest’s weeks')} className="grid gap-1.5">
          {weeks.map(({ week_start, share, score: whole, points }) => (
            <li key={week_start} className="flex justify-between gap-3">
              <span>
                {formatDay(week_start)}
                {share < 1 && (
                  <span className="text-caption text-muted">
                    {' · '}
                    {t('{days} of 7 days. The whole week scored {score}.', {
                      days: formatFixed(share * 7, 1),
                      score: formatFixed(whole, 2),
                    })}
                  </span>
                )}
              </span>
              <span className="tabular-nums">{formatFixed(points, 2)}</span>
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}
