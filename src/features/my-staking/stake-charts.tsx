import type { ReactNode } from 'react';
import type { Earnings } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { formatAmount, formatDay } from '#domain/text/display.ts';
import { Figure } from '#src/ui/figure.tsx';
import { Panel } from '#src/ui/panel.tsx';

const SERIES = [
  { key: 'staked', label: t('Staked'), colour: 'text-accent-text' },
  { key: 'earned', label: t('Rewards earned'), colour: 'text-success' },
] as const;

const HEIGHT = 100;

export function StakeCharts({ timeline }: Pick<Earnings, 'timeline'>): ReactNode {
  const [first, last] = [timeline[0], timeline.at(-1)];
  if (!first || !last) return null;
  const [from, to] = [formatDay(first.at), formatDay(last.at)];
  return (
    <Panel title={t('Over time')}>
      <div className="grid grid-cols-1 gap-x-8 gap-y-4 sm:grid-cols-2">
        {SERIES.map(({ key, label, colour }) => {
          const values = timeline.map((point) => BigInt(point[key]));
          const [peak = 0n] = [...values].sort((a, b) => Number(b - a));
          const line = values
            .map((value, at) => `${at} ${HEIGHT - Number((value * 1000n) / (peak || 1n)) / 10}`)
            .join('L');
          const now = formatAmount(BigInt(last[key]));
          return (
            <figure key={key}>
              <figcaption className="mb-2 grid gap-0.5">
                <span className="text-caption text-muted">{label}</span>
                <Figure className="text-stat" value={now} unit="BP" />
              </figcaption>
              <svg
                role="img"
                aria-label={t('{label} since {from}: at most {amount} BP, and {now} BP on {to}', {
                  label,
                  from,
                  amount: formatAmount(peak),
                  now,
                  to,
                })}
                viewBox={`0 0 ${values.length - 1} ${HEIGHT}`}
                preserveAspectRatio="none"
                className={`h-24 w-full overflow-visible border-b ${colour}`}
              >
                <path d={`M${line}V${HEIGHT}H0z`} className="fill-current opacity-10" />
                <path
                  d={`M${line}`}
                  vectorEffect="non-scaling-stroke"
                  className="fill-none stroke-2 stroke-current"
                />
              </svg>
              <p aria-hidden className="mt-1 flex justify-between text-caption text-muted">
                <span>{from}</span>
                <span>{to}</span>
              </p>
            </figure>
          );
        })}
      </div>
    </Panel>
  );
}
