import { use, useState } from 'react';
import { defaultBuilderOrder } from '../../../domain/builder-order.ts';
import { useContest } from '../../queries/contest.ts';
import { SeedContext } from '../../queries/seed.ts';
import { useUser } from '../../queries/session.tsx';
import { useOnline } from '../../queries/sync.tsx';
import { useKeptRows } from '../../queries/use-kept-rows.ts';
import { type List, useList } from '../../queries/use-list.ts';
import { stake$ } from '../../signals.ts';
import type { Shown } from '../../store/follows.ts';
import { builderList } from '../../store/list-sources.ts';
import { useDebounced } from '../../ui/use-debounced.ts';
import type { Filters } from './filters.ts';
import { useSavedBuilders } from './use-saved-builders.ts';

const DEBOUNCE = 500;

interface Builders {
  list: List<Shown>;
  /** The filters that `list` is for, which trail the controls by the debounce. */
  applied: Filters;
  /** Set when the device answers in the server's place: how many builders it holds. */
  saved: number | undefined;
}

export function useBuilders(filters: Filters): Builders {
  const { stage, user_directory_uuid: directory } = useContest();
  const user = useUser();
  const online = useOnline();
  const seed = use(SeedContext);
  const { search, order, stakedOnly } = useDebounced(filters, DEBOUNCE);
  const applied = {
    search: search.trim(),
    order: stage === 'ended' ? defaultBuilderOrder(stage) : order,
    stakedOnly: stakedOnly && !!user,
  };
  // Other lists keep their order while someone reads them; only their figures move.
  const again$ = applied.stakedOnly ? stake$ : undefined;
  const remote = useList(builderList({ directory, ...applied }), again$);
  // It holds while the next try is in flight, so the list does not change hands at every page.
  const [failing, setFailing] = useState(false);
  if (!remote.loading && failing !== !!remote.error) setFailing(!failing);
  const local = useSavedBuilders(!online || failing ? applied : null, remote.depth);
  const hasMore = !!local && local.total > local.rows.length;
  const canGrow = hasMore && local.rows.length === remote.depth;
  const fromDevice = local && { ...local, hasMore, showMore: canGrow ? remote.deepen : null };
  const list = useKeptRows({ ...remote, ...fromDevice }, () =>
    seed?.builders.data.map((row) => row.user_card),
  );
  return { list, applied, saved: local?.searched };
}
