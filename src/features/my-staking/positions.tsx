import { Coins } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { StakeRow } from '../../../domain/api/types.ts';
import { MAX_POSITIONS } from '../../../domain/staking.ts';
import { PoolApr } from '../../actions/stake/pool-figures.tsx';
import { StakeButton } from '../../actions/stake/stake-button.tsx';
import { useList } from '../../queries/use-list.ts';
import { stake$ } from '../../signals.ts';
import { positionList } from '../../store/list-sources.ts';
import { buttonClass } from '../../ui/button.tsx';
import { Stat } from '../../ui/figure.tsx';
import { InfiniteList } from '../../ui/infinite-list.tsx';
import { Panel } from '../../ui/panel.tsx';
import { EmptyState } from '../../ui/states.tsx';
import { OtherSide, PositionAmount } from './stake-row.tsx';

export function Positions(): ReactNode {
  const list = useList(positionList, stake$);
  const empty = (
    <EmptyState icon={Coins} title="No data found" text="You have not staked on any builder yet.">
      <Link href="/#builders" className={buttonClass({ variant: 'primary' })}>
        Browse builders
      </Link>
    </EmptyState>
  );
  return (
    <Panel title="Positions" aside={list.total > 0 && `${list.total} of at most ${MAX_POSITIONS}`}>
      <InfiniteList list={list} empty={empty}>
        {(rows) => (
          <ul className="-mx-4 -mb-3">
            {rows.map((row) => (
              <Position key={row.address} row={row} />
            ))}
          </ul>
        )}
      </InfiniteList>
    </Panel>
  );
}

function Position({ row }: { row: StakeRow }): ReactNode {
  const card = row.user_card;
  return (
    <li className="flex flex-wrap items-center gap-x-6 gap-y-3 border-t px-4 py-3">
      <div className="min-w-0 flex-1 max-sm:basis-full">
        <OtherSide row={row} />
      </div>
      <dl className="flex flex-1 gap-5 sm:flex-none sm:text-right">
        {card?.user_staking && (
          <Stat label="Est. APR" className="sm:*:justify-end">
            <PoolApr pool={card.user_staking} className="font-[550]" />
          </Stat>
        )}
        <Stat label="Your stake" className="sm:w-26 sm:*:justify-end">
          <PositionAmount row={row} />
        </Stat>
      </dl>
      {card && (
        <div className="flex gap-2 max-sm:basis-full max-sm:*:flex-1">
          <StakeButton card={card} mode="unstake" />
          <StakeButton card={card} />
        </div>
      )}
    </li>
  );
}
