import { useMemo } from 'react';
import type { BuilderOrder } from '#domain/building/builder-order.ts';
import { BUILDER_ORDERS, defaultBuilderOrder } from '#domain/building/builder-order.ts';
import { MAX_SEARCH_LENGTH } from '#domain/limits.ts';
import { setQuery } from '#src/ui/navigation.ts';
import { useQuery } from '#src/ui/use-query.ts';

export interface Filters {
  search: string;
  order: BuilderOrder;
  stakedOnly: boolean;
}

export const NO_FILTERS: Filters = {
  search: '',
  order: defaultBuilderOrder('ongoing'),
  stakedOnly: false,
};

export function useFilters(): [Filters, (change: Partial<Filters>) => void] {
  const query = useQuery();
  const filters = useMemo(
    () => ({
      search: (query.get('q') ?? '').slice(0, MAX_SEARCH_LENGTH),
      order: BUILDER_ORDERS.find((order) => order === query.get('sort')) ?? NO_FILTERS.order,
      stakedOnly: query.get('staked') === 'true',
    }),
    [query],
  );
  function choose({ search, order, stakedOnly }: Partial<Filters>): void {
    setQuery({
      ...(search !== undefined && { q: search }),
      ...(order && { sort: order === NO_FILTERS.order ? '' : order }),
      ...(stakedOnly !== undefined && { staked: stakedOnly ? 'true' : '' }),
    });
  }
  return [filters, choose];
}
