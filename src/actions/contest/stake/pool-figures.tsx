import type { ReactNode } from 'react';
import { INDEX_WEEKS, litCells, PROGRESS_CELLS } from '#domain/build-index.ts';
import { t } from '#domain/language/t.ts';
import type { Pool } from '#domain/points/pool.ts';
import { stakeOn } from '#domain/points/staking.ts';
import { formatAmount, formatApr, formatCount } from '#domain/text/display.ts';
import { useHoldings } from '#src/queries/chain.tsx';
import { useCurrentPool } from '#src/queries/pool-news.tsx';
import { usePoolApr, usePoolTotal } from '#src/queries/pools.ts';
import { Cells } from '#src/ui/cells.tsx';
import { Figure } from '#src/ui/figure.tsx';
import { Hint } from '#src/ui/hint.tsx';
import { SparkBars } from '#src/ui/spark-bars.tsx';

interface Props {
  pool: Pool;
  className?: string;
}

export function PoolApr({ pool, className = 'text-name' }: Props): ReactNode {
  return <Figure className={`text-success ${className}`} value={formatApr(usePoolApr(pool))} />;
}

export function PoolTotal({ pool, className = 'text-name' }: Props): ReactNode {
  return <Figure className={className} value={formatAmount(usePoolTotal(pool))} unit="BP" />;
}

export function OwnStake({ pool }: Props): ReactNode {
  const own = stakeOn(useHoldings(), pool);
  if (own === 0n) return null;
  return (
    <Figure
      className="block text-caption text-muted max-[23.5rem]:whitespace-normal"
      value={t('Yours {amount}', { amount: formatAmount(own) })}
    />
  );
}

export function BuildProgress({ pool }: Props): ReactNode {
  const index = useCurrentPool(pool).buildIndex;
  const label = t('Build index {index} of 100', { index: formatCount(index) });
  return <Cells lit={litCells(index)} count={PROGRESS_CELLS} label={label} />;
}

/** The last eight weeks, this one so far, and the backers. `chart` sizes the chart. */
export function PoolForm({ pool, className = '', chart }: Props & { chart?: string }): ReactNode {
  const { weeks, backers } = useCurrentPool(pool);
  const scores = weeks.map(Math.round);
  return (
    <div
      className={`flex flex-wrap items-center gap-x-2 text-caption text-muted tabular-nums ${className}`}
    >
      {scores.length > 0 && (
        <SparkBars
          values={scores}
          label={t('Weekly scores, oldest first: {scores}', { scores: scores.join(', ') })}
          className={chart}
        />
      )}
      <span>
        {t('{score} this week', { score: scores.at(-1) ?? 0 })}
        {backers !== undefined &&
          ` · ${t('{backers, plural, one {# backer} other {# backers}}', { backers })}`}
      </span>
    </div>
  );
}

export function BuildIndexHint(): ReactNode {
  return (
    <Hint label={t('About the build index')}>
      {t(
        'An {indexWeeks}-week index derived from code-hosting activity and on-chain builds. It is evaluated on effort, quality and overall impact.',
        { indexWeeks: INDEX_WEEKS },
      )}
    </Hint>
  );
}
