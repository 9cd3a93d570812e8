import type { ReactNode } from 'react';
import type { WeekEvidence } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { nextSteps } from '#domain/scoring/next-steps.ts';
import { formatFixed } from '#domain/text/display.ts';
import { dateOf } from '#domain/time.ts';
import { useFromNow } from '#src/queries/use-now.ts';

const SHOWN = 3;
const TITLE = t('What would raise this score most');

export function Advice({ week }: { week: WeekEvidence }): ReactNode {
  const today = useFromNow(dateOf);
  const steps = nextSteps(week, today).slice(0, SHOWN);
  if (steps.length === 0) return null;
  return (
    <div className="rounded-xl border p-3">
      <h4 className="mb-2 text-name">{TITLE}</h4>
      <ul aria-label={TITLE} className="grid gap-1.5">
        {steps.map(({ step, gain }) => (
          <li key={step} className="flex justify-between gap-3">
            {step}
            <span className="text-success tabular-nums">+{formatFixed(gain, 1)}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}
