import { ChevronDown, SearchX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { formatCount, plural } from '../../../domain/display.ts';
import { useContest } from '../../queries/contest.ts';
import { usePoolReads } from '../../queries/pools.ts';
import { useOnline } from '../../queries/sync.tsx';
import { Button } from '../../ui/button.tsx';
import { InfiniteList } from '../../ui/infinite-list.tsx';
import { EmptyState, Note } from '../../ui/states.tsx';
import { remember, useRemembered } from '../../ui/use-remembered.ts';
import { BuilderRows } from './builder-rows.tsx';
import { type Filters, NO_FILTERS } from './filters.ts';
import { Toolbar } from './toolbar.tsx';
import { useBuilders } from './use-builders.ts';

const VIEW_KEY = 'builders_view';

/** Outlives the tab, so that coming back from a profile finds the same search. */
let lastFilters = NO_FILTERS;

export function BuildersTab({ sidebar }: { sidebar: ReactNode }): ReactNode {
  const [filters, setFilters] = useState(lastFilters);
  const view = useRemembered(VIEW_KEY) === 'grid' ? 'grid' : 'list';
  const online = useOnline();
  const all = useContest().statistics.total_devs;
  const { list, applied, saved } = useBuilders(filters);
  usePoolReads(list.rows ?? []);

  function filter(next: Filters): void {
    lastFilters = next;
    setFilters(next);
  }

  const partial = saved !== undefined && saved < all;
  const note = [
    partial &&
      `Results cover only the ${formatCount(saved)} of ${plural(all, 'builder')} saved here.`,
    !online && 'Follows are sent later; staking needs a connection.',
  ]
    .filter(Boolean)
    .join(' ');

  const narrowed = applied.search !== '' || applied.stakedOnly;
  const empty = (
    <EmptyState icon={SearchX} title="No data found" text={whyEmpty(applied)}>
      {narrowed && <Button onClick={() => filter(NO_FILTERS)}>Show all builders</Button>}
    </EmptyState>
  );

  return (
    <div className="grid grid-cols-1 items-start gap-3 xl:grid-cols-[minmax(0,1fr)_20rem] xl:gap-6">
      <Sidebar>{sidebar}</Sidebar>
      <div className="grid grid-cols-1 gap-3 xl:col-start-1 xl:row-start-1">
        <Toolbar
          filters={filters}
          onFilter={filter}
          view={view}
          onView={(next) => remember(VIEW_KEY, next)}
        />
        {note && <Note>{note}</Note>}
        <p role="status" className="sr-only">
          {narrowed && !list.loading && !list.error && `${plural(list.total, 'builder')} found`}
        </p>
        <InfiniteList list={list} empty={empty} frame="card">
          {(cards) => <BuilderRows cards={cards} view={view} />}
        </InfiniteList>
      </div>
    </div>
  );
}

function whyEmpty({ search, stakedOnly }: Filters): string {
  if (search) return `No builder${stakedOnly ? ' you stake on' : ''} matches “${search}”.`;
  return stakedOnly ? 'You have not staked on any builder yet.' : 'No builder has joined yet.';
}

/** Beside the list on wide screens. Elsewhere it folds away above it, as the list has no end. */
function Sidebar({ children }: { children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <aside aria-label="Dashboard and trending" className="xl:sticky xl:top-33 xl:col-start-2">
      <button
        type="button"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
        className="card flex h-11 w-full items-center justify-between px-3.5 text-name xl:hidden"
      >
        Dashboard and trending
        <ChevronDown className={`text-muted ${open ? 'rotate-180' : ''}`} />
      </button>
      <div
        className={`grid grid-cols-1 items-start gap-3 max-xl:mt-3 sm:max-xl:grid-cols-2 xl:max-h-[calc(100dvh-9rem)] xl:overflow-y-auto ${open ? '' : 'max-xl:hidden'}`}
      >
        {children}
      </div>
    </aside>
  );
}
