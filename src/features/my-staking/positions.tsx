import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PoolApr } from '#src/actions/contest/stake/pool-figures.tsx';
import { StakeButton } from '#src/actions/contest/stake/stake-button.tsx';
import { useCurrentPool } from '#src/queries/pool-news.tsx';
import { useList } from '#src/queries/use-list.ts';
import { serverChanged$ } from '#src/signals.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { Stat } from '#src/ui/figure.tsx';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { OtherSide, POSITION_LISTS, type Position, PositionAmount, poolOf } from './stake-row.tsx';

export function Positions(): ReactNode {
  return POSITION_LISTS.map((kind) => <PositionList key={kind.tab} {...kind} />);
}

function PositionList({ tab, title, source }: (typeof POSITION_LISTS)[number]): ReactNode {
  const list = useList(source, serverChanged$);
  const empty = (
    <EmptyState icon={Coins} title="No data found" text={`You have no stake on any ${tab}.`}>
      <Link href={`/#${tab}`} className={buttonClass({ variant: 'primary' })}>
        Browse {tab}
      </Link>
    </EmptyState>
  );
  return (
    <Panel title={title} aside={list.total > 0 && list.total}>
      <InfiniteList list={list} empty={empty}>
        {(rows) => (
          <ul className="-mx-4 -mb-3">
            {rows.map((row) => (
              <PositionRow key={row.address} row={row} />
            ))}
          </ul>
        )}
      </InfiniteList>
    </Panel>
  );
}

function PositionRow({ row }: { row: Position }): ReactNode {
  const pool = useCurrentPool(poolOf(row));
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-3 border-t px-4 py-3">
      <div className="min-w-0 flex-1 max-sm:basis-full">
        <OtherSide row={row} />
        {pool?.weight === 0 && (
          <p className="mt-1 text-caption text-danger">
            This pool is closed. Your stake earns nothing.
          </p>
        )}
      </div>
      <dl className="flex flex-1 gap-2 max-sm:*:flex-1 sm:flex-none sm:gap-5 sm:text-right">
        {pool && (
          <Stat label="Est. APR" className="sm:*:justify-end">
            <PoolApr pool={pool} className="font-[550]" />
          </Stat>
        )}
        <Stat label="Your stake" className="sm:w-26 sm:*:justify-end">
          <PositionAmount row={row} />
        </Stat>
      </dl>
      {pool && (
        <div className="flex gap-2 max-sm:basis-full max-sm:*:flex-1">
          <StakeButton name={pool.name} pool={pool} mode="unstake" />
          <StakeButton name={pool.name} pool={pool} />
        </div>
      )}
    </li>
  );
}
