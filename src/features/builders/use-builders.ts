import { use, useCallback } from 'react';
import type { UserCard } from '#domain/api/types.ts';
import { defaultBuilderOrder } from '#domain/building/builder-order.ts';
import { searchBuilders } from '#domain/building/builder-search.ts';
import { POOL_KIND, stakeOn } from '#domain/points/staking.ts';
import { useHoldings } from '#src/queries/chain.tsx';
import { useContest } from '#src/queries/contest.ts';
import { SeedContext } from '#src/queries/seed.ts';
import { useUser } from '#src/queries/session.tsx';
import { useKeptRows } from '#src/queries/use-kept-rows.ts';
import { type SearchableList, useSearchableList } from '#src/queries/use-searchable-list.ts';
import { serverChanged$ } from '#src/signals.ts';
import { builderList } from '#src/store/cache/list-sources.ts';
import { savedBuilders } from '#src/store/people/directory.ts';
import type { Shown } from '#src/store/people/follows.ts';
import { useDebounced } from '#src/ui/use-debounced.ts';
import type { Filters } from './filters.ts';

const DEBOUNCE = 500;

interface Builders {
  list: SearchableList<Shown>;
  /** The filters that `list` is for, which trail the controls by the debounce. */
  applied: Filters;
}

export function useBuilders(filters: Filters): Builders {
  const { stage, user_directory_uuid: directory } = useContest();
  const user = useUser();
  const seed = use(SeedContext);
  const { search, order, stakedOnly } = useDebounced(filters, DEBOUNCE);
  const applied = {
    search: search.trim(),
    order: stage === 'ended' ? defaultBuilderOrder(stage) : order,
    stakedOnly: stakedOnly && !!user,
  };
  // Other lists keep their order while someone reads them; only their figures move.
  const again$ = applied.stakedOnly ? serverChanged$ : undefined;
  const holdings = useHoldings();
  const staked = applied.stakedOnly ? holdings : null;
  const searchSaved = useCallback(
    (cards: UserCard[]) =>
      searchBuilders(cards, { search: applied.search, order: applied.order })
        .filter(
          ({ user_staking: pool }) =>
            staked === null ||
            (pool && stakeOn(staked, { kind: POOL_KIND.builder, address: pool.address })),
        )
        .map((card) => card.user_id),
    [applied.search, applied.order, staked],
  );
  const onDevice = { readAll: savedBuilders, search: searchSaved };
  const found = useSearchableList(builderList({ directory, ...applied }), onDevice, again$);
  const list = useKeptRows(found, seed?.builders);
  return { list, applied };
}
