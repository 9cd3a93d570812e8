import { LayoutGrid, List } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BuilderOrder } from '#domain/building/builder-order.ts';
import { t } from '#domain/language/t.ts';
import { MAX_SEARCH_LENGTH } from '#domain/limits.ts';
import { useContest } from '#src/queries/contest.ts';
import { useUser } from '#src/queries/session.tsx';
import { useOnline } from '#src/queries/sync.tsx';
import { Segmented, SortSelect, Switch } from '#src/ui/controls.tsx';
import { SearchBox } from '#src/ui/search-box.tsx';
import type { Filters } from './filters.ts';

export type View = 'grid' | 'list';

const SORTS: Record<BuilderOrder, string> = {
  '-user_state__active_score': t('Recommend'),
  '-user_state__rising': t('Rising'),
  '-user_state__est_apy': t('Descending APR'),
  user_state__est_apy: t('Ascending APR'),
  '-user_state__total_staking': t('Descending Total Staked'),
  user_state__total_staking: t('Ascending Total Staked'),
};

interface Props {
  filters: Filters;
  onFilter(change: Partial<Filters>): void;
  view: View;
  onView(view: View): void;
}

export function Toolbar({ filters, onFilter, view, onView }: Props): ReactNode {
  const { stage, statistics } = useContest();
  const user = useUser();
  const online = useOnline();
  return (
    <div className="flex flex-wrap items-center gap-2">
      <SearchBox
        label={t('Search builders')}
        placeholder={
          online
            ? t('Search {all, plural, one {# builder} other {# builders}}', {
                all: statistics.total_devs,
              })
            : t('Search saved builders')
        }
        maxLength={MAX_SEARCH_LENGTH}
        value={filters.search}
        onChange={(search) => onFilter({ search })}
      />
      {stage !== 'ended' && (
        <SortSelect
          label={t('Sort builders')}
          options={SORTS}
          value={filters.order}
          onChange={(order) => onFilter({ order })}
        />
      )}
      {user && (
        <Switch
          label={t('Staked only')}
          className="max-sm:px-0"
          value={filters.stakedOnly}
          onChange={(stakedOnly) => onFilter({ stakedOnly })}
        />
      )}
      <Segmented
        label={t('Layout')}
        className="ms-auto"
        options={[
          { value: 'grid', label: t('Grid'), icon: LayoutGrid },
          { value: 'list', label: t('List'), icon: List },
        ]}
        value={view}
        onChange={onView}
      />
    </div>
  );
}
