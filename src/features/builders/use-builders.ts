import { use, useState } from 'react';
import { type BuilderOrder, defaultBuilderOrder } from '../../../domain/builder-order.ts';
import { VISITOR } from '../../../domain/headers.ts';
import { useContest } from '../../queries/contest.ts';
import { SeedContext } from '../../queries/seed.ts';
import { useUser } from '../../queries/session.tsx';
import { type List, useList } from '../../queries/use-list.ts';
import { stake$ } from '../../signals.ts';
import type { Shown } from '../../store/follows.ts';
import { builderList } from '../../store/list-sources.ts';
import { useDebounced } from '../../ui/use-debounced.ts';

const DEBOUNCE = 500;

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

interface Builders {
  list: List<Shown>;
  /** The filters that `list` is for, which trail the controls by the debounce. */
  applied: Filters;
}

export function useBuilders(filters: Filters): Builders {
  const { stage, user_directory_uuid: directory } = useContest();
  const viewer = useUser()?.id ?? VISITOR;
  const { search, order, stakedOnly } = useDebounced(filters, DEBOUNCE);
  const applied = {
    search: search.trim(),
    order: stage === 'ended' ? defaultBuilderOrder(stage) : order,
    stakedOnly: stakedOnly && viewer !== VISITOR,
  };
  // Other lists keep their order while someone reads them; only their figures move.
  const list = useList(
    builderList({ directory, ...applied }),
    applied.stakedOnly ? stake$ : undefined,
  );

  // The last rows stay up while the next load, so the page never jumps to a skeleton and back.
  const seed = use(SeedContext);
  const [last, setLast] = useState(() => ({
    viewer: VISITOR,
    rows: seed?.builders.data.map((row): Shown => row.user_card),
  }));
  if (list.rows && list.rows !== last.rows) setLast({ viewer, rows: list.rows });
  const mayStay = !list.failed && !!last.rows?.length && [VISITOR, viewer].includes(last.viewer);
  return { applied, list: { ...list, rows: list.rows ?? (mayStay ? last.rows : undefined) } };
}
