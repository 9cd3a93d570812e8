import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '#domain/language/t.ts';
import { builderPool } from '#domain/points/pool.ts';
import { POOL_KIND } from '#domain/points/staking.ts';
import { formatCount } from '#domain/text/display.ts';
import { FinalStandings } from '#src/actions/contest/standings/final-standings.tsx';
import { useHoldings } from '#src/queries/chain.tsx';
import { useContest } from '#src/queries/contest.ts';
import { usePoolReads } from '#src/queries/pools.ts';
import { useOnline } from '#src/queries/sync.tsx';
import { Button } from '#src/ui/button.tsx';
import { InfiniteList } from '#src/ui/infinite-list.tsx';
import { EmptyState, Note } from '#src/ui/states.tsx';
import { remember, useRemembered } from '#src/ui/use-remembered.ts';
import { type Sidebar, WithSidebar } from '#src/ui/with-sidebar.tsx';
import { BuilderRows } from './builder-rows.tsx';
import { type Filters, NO_FILTERS, useFilters } from './filters.ts';
import { Toolbar } from './toolbar.tsx';
import { useBuilders } from './use-builders.ts';

const VIEW_KEY = 'builders_view';

export function BuildersTab({ sidebar }: { sidebar: Sidebar }): ReactNode {
  const [filters, filter] = useFilters();
  const view = useRemembered(VIEW_KEY) === 'grid' ? 'grid' : 'list';
  const online = useOnline();
  const all = useContest().statistics.total_devs;
  const { list, applied } = useBuilders(filters);
  const isBacker = !!useHoldings()?.positions.some(({ kind }) => kind === POOL_KIND.builder);
  const saved = list.searched;
  usePoolReads(list.rows?.map(builderPool) ?? []);

  const partial = saved !== undefined && saved < all;
  const note = [
    partial &&
      t(
        'Results cover only the {saved} of {all, plural, one {# builder} other {# builders}} saved here.',
        { saved: formatCount(saved), all },
      ),
    !online && t('Follows are sent later; staking needs a connection.'),
  ]
    .filter(Boolean)
    .join(' ');

  const narrowed = applied.search !== '' || applied.stakedOnly;
  const empty = (
    <EmptyState icon={SearchX} title={t('No data found')} text={whyEmpty(applied, isBacker)}>
      {narrowed && <Button onClick={() => filter(NO_FILTERS)}>{t('Show all builders')}</Button>}
    </EmptyState>
  );

  return (
    <WithSidebar sidebar={sidebar}>
      <FinalStandings of="builders">
        <Toolbar
          filters={filters}
          onFilter={filter}
          view={view}
          onView={(next) => remember(VIEW_KEY, next)}
        />
        {note && <Note>{note}</Note>}
        <p role="status" className="sr-only">
          {narrowed &&
            !list.loading &&
            !list.error &&
            t('{count, plural, one {# builder} other {# builders}} found', { count: list.total })}
        </p>
        <InfiniteList list={list} empty={empty} frame="card">
          {(cards) => <BuilderRows cards={cards} view={view} />}
        </InfiniteList>
      </FinalStandings>
    </WithSidebar>
  );
}

function whyEmpty({ search, stakedOnly }: Filters, isBacker: boolean): string {
  if (search)
    return stakedOnly
      ? t('No builder you stake on matches “{search}”.', { search })
      : t('No builder matches “{search}”.', { search });
  if (!stakedOnly) return t('No builder has joined yet.');
  return isBacker
    ? t(
        'No builder you stake on is listed. Your stakes are under My Staking, where you can unstake.',
      )
    : t('You have no stake on any builder.');
}
