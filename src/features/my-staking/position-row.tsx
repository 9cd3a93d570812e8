import { type LucideIcon, Minus, Moon, TrendingDown, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Earnings, ScoutScore } from '#domain/api/types.ts';
import { t } from '#domain/language/t.ts';
import { type PoolId, sameAddress } from '#domain/points/staking.ts';
import { QUIET_WEEKS } from '#domain/scoring/quiet.ts';
import { type Trend, trendOf } from '#domain/scoring/trend.ts';
import { formatAmount, formatFixed } from '#domain/text/display.ts';
import { PoolApr, PoolForm } from '#src/actions/contest/stake/pool-figures.tsx';
import { StakeButton } from '#src/actions/contest/stake/stake-button.tsx';
import { useCurrentPool } from '#src/queries/pool-news.tsx';
import { Figure, Stat } from '#src/ui/figure.tsx';
import { Tag } from '#src/ui/tag.tsx';
import { MoveButton } from './move/move-buttons.tsx';
import { OtherSide, type Position, PositionAmount, poolOf } from './stake-row.tsx';

const TRENDS: Record<Trend, [label: string, icon: LucideIcon]> = {
  rising: [t('Rising'), TrendingUp],
  level: [t('Level'), Minus],
  falling: [t('Falling'), TrendingDown],
  quiet: [t('Gone quiet'), Moon],
  idle: [t('No recent work'), Moon],
};

interface Props {
  row: Position;
  earnings: Earnings | undefined;
  score: ScoutScore | undefined;
}

const isOf = (pool: PoolId, other: { kind: number; address: string }): boolean =>
  pool.kind === other.kind && sameAddress(pool.address, other.address);

/** What a pool has added to the scout score. The week under way does not count yet. */
function pointsOn(pool: PoolId, { weeks }: ScoutScore): string {
  const points = weeks
    .flatMap((week) => (week.status === 'under_way' ? [] : week.pools))
    .reduce((sum, one) => sum + (isOf(pool, one) ? one.points : 0), 0);
  return `${points > 0 ? '+' : ''}${formatFixed(points, 2)}`;
}

export function PositionRow({ row, earnings, score }: Props): ReactNode {
  const pool = useCurrentPool(poolOf(row));
  const trend = pool && trendOf(pool);
  const earned = pool && earnings?.pools.find((one) => isOf(pool, one))?.earned;
  return (
    <li className="grid grid-cols-1 items-center gap-x-6 gap-y-3 border-t px-4 py-3 md:grid-cols-[minmax(0,1fr)_auto]">
      <OtherSide row={row} />
      <dl className="flex flex-wrap gap-2 max-sm:*:grow max-sm:*:basis-2/5 sm:gap-3 sm:*:w-24 md:text-end md:[&_dt]:justify-end">
        {pool && (
          <Stat label={t('Est. APR')}>
            <PoolApr pool={pool} className="font-[550]" />
          </Stat>
        )}
        <Stat label={t('Your stake')}>
          <PositionAmount row={row} />
        </Stat>
        <Stat label={t('Earned')}>
          <Figure
            className="font-[550]"
            value={earned ? formatAmount(BigInt(earned)) : '–'}
            unit="BP"
          />
        </Stat>
        <Stat label={t('Scout points')}>
          <Figure className="font-[550]" value={pool && score ? pointsOn(pool, score) : '–'} />
        </Stat>
      </dl>
      {pool && trend && (
        <>
          <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <PoolForm pool={pool} />
            <TrendTag trend={trend} />
            {pool.weight === 0 ? (
              <p className="basis-full text-caption text-danger">
                {t('This pool is closed. Your stake earns nothing.')}
              </p>
            ) : (
              trend === 'quiet' && (
                <p className="basis-full text-caption text-accent-text">
                  {t(
                    'No work has counted for over {quietWeeks} weeks, so the index and your APR are falling.',
                    { quietWeeks: QUIET_WEEKS },
                  )}
                </p>
              )
            )}
          </div>
          <div className="flex flex-wrap gap-2 max-sm:*:flex-auto md:justify-end">
            <MoveButton pool={pool} />
            <StakeButton name={pool.name} pool={pool} mode="unstake" />
            <StakeButton name={pool.name} pool={pool} />
          </div>
        </>
      )}
    </li>
  );
}

function TrendTag({ trend }: { trend: Trend }): ReactNode {
  const [label, Icon] = TRENDS[trend];
  return (
    <Tag accent={trend === 'quiet'}>
      <Icon />
      {label}
    </Tag>
  );
}
