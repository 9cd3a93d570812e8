// One markup for cards and table rows, so the server's HTML fits every screen width.

import isEqual from 'fast-deep-equal';
import { memo, type ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { builderPool, type Pool } from '#domain/points/pool.ts';
import { profilePath } from '#domain/web/page-paths.ts';
import {
  BuildIndexHint,
  BuildProgress,
  OwnStake,
  PoolApr,
  PoolForm,
  PoolTotal,
} from '#src/actions/contest/stake/pool-figures.tsx';
import { StakeButton } from '#src/actions/contest/stake/stake-button.tsx';
import { PlaceTag } from '#src/actions/contest/standings/final-standings.tsx';
import { FollowButton } from '#src/actions/session/follow/follow-button.tsx';
import type { Shown } from '#src/store/people/follows.ts';
import { Avatar } from '#src/ui/person.tsx';
import { Badges } from '#src/ui/tag.tsx';
import type { View } from './toolbar.tsx';

const TABLE_COLUMNS = 'as-table:grid-cols-[minmax(0,1fr)_5rem_8.5rem_7rem_6.25rem_4.5rem]';
const ON_ONE_LINE = 'as-tiles:flex flex-wrap items-center justify-between gap-x-2';

export function BuilderRows({ cards, view }: { cards: Shown[]; view: View }): ReactNode {
  return (
    <div data-view={view} className="@container as-table:card">
      <div
        className={`as-table:grid flex as-table:h-9 items-center justify-end gap-x-2 as-table:px-4 px-1 pb-2 as-table:pb-0 text-caption text-muted ${TABLE_COLUMNS}`}
      >
        <span className="as-table:block hidden">{t('Builder')}</span>
        <span className="as-table:block hidden text-end">{t('Est. APR')}</span>
        <span className="flex items-center gap-1.5 ps-7">
          {t('Build progress')}
          <BuildIndexHint />
        </span>
        <span className="as-table:block hidden text-end">{t('Total staked')}</span>
      </div>
      <ul
        key={view}
        aria-label={t('Builders')}
        data-skippable
        className={`grid as-table:gap-0 as-tiles:gap-2 gap-3 ${view === 'grid' ? 'grid-cols-[repeat(auto-fill,minmax(max(8.5rem,40%),1fr))]' : 'grid-cols-1'}`}
      >
        {cards.map((card) => (
          <BuilderRow key={card.user_id} card={card} />
        ))}
      </ul>
    </div>
  );
}

const BuilderRow = memo(Row, isEqual);

function Row({ card }: { card: Shown }): ReactNode {
  const pool = builderPool(card);
  return (
    <li
      className={`card grid grid-cols-[minmax(0,1fr)_auto_auto] as-tiles:gap-x-0 grid-rows-[1fr_auto] as-table:grid-rows-1 items-center gap-x-2 as-table:rounded-none as-table:border-x-0 as-table:border-b-0 as-table:bg-transparent as-table:px-4 as-table:py-3.5 as-table:last:rounded-b-xl as-table:hover:bg-raised/40 ${TABLE_COLUMNS}`}
    >
      <Identity card={card} pool={pool} />
      <dl className="as-table:contents col-span-2 col-start-1 row-start-2 -me-2 flex h-full flex-wrap justify-between gap-x-3 gap-y-1.5 border-t py-3 pe-4 ps-3.5 as-tiles:col-span-3 as-tiles:me-0 as-tiles:flex-col as-tiles:flex-nowrap as-tiles:gap-1.5 as-tiles:p-2.5">
        {pool && (
          <>
            <Cell label={t('Est. APR')} className={`as-table:text-end ${ON_ONE_LINE}`}>
              <PoolApr pool={pool} />
            </Cell>
            <Cell label={t('Progress')} className={`as-table:ps-7 ${ON_ONE_LINE}`}>
              <BuildProgress pool={pool} />
            </Cell>
            <Cell label={t('Total staked')} className="as-table:text-end">
              <PoolTotal pool={pool} className="text-name max-[28rem]:*:sr-only" />
              <OwnStake pool={pool} />
            </Cell>
          </>
        )}
      </dl>
      <FollowButton
        card={card}
        className="as-table:col-auto col-span-2 col-start-2 as-table:row-auto row-start-1 as-table:m-0 mt-3.5 me-3.5 as-table:self-center self-start justify-self-end as-tiles:col-start-1 as-tiles:row-start-3 as-tiles:m-2.5 as-tiles:mt-0 as-tiles:me-1.5 as-tiles:justify-self-stretch as-tiles:[&>button]:w-full as-tiles:[&>button]:px-0"
      />
      <div className="as-table:col-auto col-start-3 as-table:row-auto row-start-2 flex h-full items-center justify-end as-table:border-0 border-t as-table:pe-0 pe-3.5 as-tiles:row-start-3 as-tiles:items-start as-tiles:border-0 as-tiles:pe-2.5 as-tiles:*:px-2">
        <StakeButton name={card.nickname} pool={pool} />
      </div>
    </li>
  );
}

function Identity({ card, pool }: { card: Shown; pool: Pool | null }): ReactNode {
  const inTable = 'as-table:col-span-1 as-table:col-start-2';
  return (
    <div className="as-table:col-auto col-span-3 col-start-1 as-table:row-auto row-start-1 grid grid-cols-[auto_minmax(0,1fr)] items-center gap-x-3 as-table:self-center self-start as-table:p-0 p-3.5 @max-[15rem]:pt-16 as-tiles:gap-x-2 as-tiles:overflow-hidden as-tiles:p-2.5">
      <div className="as-table:row-span-4">
        <Avatar src={card.avatar} size={40} />
      </div>
      <div className="flex as-table:flex-row flex-col as-table:items-baseline as-table:gap-1.5 as-table:pe-0 pe-[6rem] @max-[15rem]:pe-0 as-tiles:pe-0">
        <Link
          href={profilePath(card.username)}
          className="-my-0.5 truncate py-0.5 text-name hover:underline"
        >
          <bdi>{card.nickname}</bdi>
        </Link>
        <span className="min-w-16 shrink-100 truncate text-muted">@{card.username}</span>
        <PlaceTag pool={card.user_staking?.address} className="shrink-0" />
      </div>
      {card.short_intro && (
        <p
          className={`wrap-anywhere col-span-2 as-table:mt-0 mt-2.5 as-table:line-clamp-1 line-clamp-2 text-muted ${inTable}`}
        >
          <bdi>{card.short_intro}</bdi>
        </p>
      )}
      <Badges
        badges={card.display_achievements}
        className={`col-span-2 as-table:mt-1 mt-2 ${inTable}`}
      />
      {pool && <PoolForm pool={pool} className={`col-span-2 as-table:mt-1 mt-2 ${inTable}`} />}
    </div>
  );
}

function Cell(props: { label: string; className: string; children: ReactNode }): ReactNode {
  return (
    <div className={props.className}>
      <dt className="as-table:sr-only text-caption text-muted">{props.label}</dt>
      <dd className="as-tiles:min-w-0">{props.children}</dd>
    </div>
  );
}
