import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import type { Pool } from '#domain/points/pool.ts';
import { formatFixed } from '#domain/text/display.ts';
import { useCurrentPool } from '#src/queries/pool-news.tsx';
import { usePoolReads } from '#src/queries/pools.ts';
import { Figure, Stat } from '#src/ui/figure.tsx';
import { RankStat } from '../standings/rank-stat.tsx';
import { BuildIndexHint, BuildProgress, OwnStake, PoolApr, PoolTotal } from './pool-figures.tsx';

/** The headline figures on a builder's or a project's page. `median` is that of everyone's index. */
export function PoolStats({ pool, median }: { pool: Pool; median?: number }): ReactNode {
  usePoolReads([pool]);
  const { buildIndex } = useCurrentPool(pool);
  return (
    <dl className="card flex flex-wrap gap-4 p-4 max-sm:*:grow max-sm:*:basis-2/5 sm:gap-x-10 sm:px-6">
      <Stat label={t('Est. APR')}>
        <PoolApr pool={pool} className="text-stat" />
      </Stat>
      <Stat label={t('Total staked')}>
        <PoolTotal pool={pool} className="text-stat" />
        <OwnStake pool={pool} />
      </Stat>
      <Stat
        label={
          <>
            {t('Build index')} <BuildIndexHint />
          </>
        }
      >
        <span className="flex flex-wrap items-center gap-x-2 sm:gap-x-3">
          <Figure className="text-stat" value={formatFixed(buildIndex, 2)} />
          <BuildProgress pool={pool} />
        </span>
        {median !== undefined && (
          <span className="block text-caption text-muted">
            {t('Median index {index}', { index: Math.round(median) })}
          </span>
        )}
      </Stat>
      <RankStat pool={pool} />
    </dl>
  );
}
