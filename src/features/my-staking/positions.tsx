import { Coins } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '#domain/language/t.ts';
import { useUser } from '#src/queries/session.tsx';
import { useList } from '#src/queries/use-list.ts';
import { useResource } from '#src/queries/use-resource.ts';
import { serverChanged$ } from '#src/signals.ts';
import { replyTo } from '#src/store/cache/resources.ts';
import { buttonClass } from '#src/ui/button.tsx';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { Panel } from '#src/ui/panel.tsx';
import { EmptyState } from '#src/ui/states.tsx';
import { HalfwayMoves } from './move/move-buttons.tsx';
import { PositionRow } from './position-row.tsx';
import { StakeCharts } from './stake-charts.tsx';
import { POSITION_LISTS } from './stake-row.tsx';

export function Positions(): ReactNode {
  const earnings = useResource(replyTo('GET /api/staking/earnings', {}), serverChanged$).value;
  const params = { id: useUser()?.id ?? '' };
  const score = useResource(
    replyTo('GET /api/leaderboards/scouts/{id}', { params }),
    serverChanged$,
  ).value;
  return (
    <>
      <HalfwayMoves />
      {earnings && <StakeCharts timeline={earnings.timeline} />}
      {POSITION_LISTS.map((kind) => (
        <PositionList key={kind.tab} {...kind} earnings={earnings} score={score} />
      ))}
    </>
  );
}

type ListProps = (typeof POSITION_LISTS)[number] & Omit<ComponentProps<typeof PositionRow>, 'row'>;

function PositionList({ tab, title, source, ...figures }: ListProps): ReactNode {
  const list = useList(source, serverChanged$);
  const empty = (
    <EmptyState
      icon={Coins}
      title={t('No data found')}
      text={
        tab === 'builders'
          ? t('You have no stake on any builders.')
          : t('You have no stake on any projects.')
      }
    >
      <Link href={`/#${tab}`} className={buttonClass({ variant: 'primary' })}>
        {tab === 'builders' ? t('Browse builders') : t('Browse projects')}
      </Link>
    </EmptyState>
  );
  return (
    <Panel title={title} aside={list.total > 0 && list.total}>
      <InfiniteList list={list} empty={empty}>
        {(rows) => (
          <ul className="-mx-4 -mb-3">
            {rows.map((row) => (
              <PositionRow key={row.address} row={row} {...figures} />
            ))}
          </ul>
        )}
      </InfiniteList>
    </Panel>
  );
}
