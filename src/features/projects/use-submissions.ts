import { useCallback, useEffect, useMemo, useState } from 'react';
import type { Project } from '#domain/api/types.ts';
import { defaultSubmissionOrder } from '#domain/building/submission-order.ts';
import { searchSubmissions } from '#domain/building/submission-search.ts';
import { closureOf } from '#domain/points/pool.ts';
import { useContest } from '#src/queries/contest.ts';
import { useKeptRows } from '#src/queries/use-kept-rows.ts';
import { type SearchableList, useSearchableList } from '#src/queries/use-searchable-list.ts';
import { serverChanged$ } from '#src/signals.ts';
import type { Store } from '#src/store/database/database.ts';
import {
  type SubmissionQuery,
  savedProjects,
  submissionList,
} from '#src/store/projects/projects.ts';
import { useDebounced } from '#src/ui/use-debounced.ts';

const DEBOUNCE = 300;

interface Submissions {
  list: SearchableList<Project>;
  filters: SubmissionQuery;
  /** The filters that `list` is for, which trail the controls by the debounce. */
  applied: SubmissionQuery;
  filter(change: Partial<SubmissionQuery>): void;
}

/** Outlives the tab, so that coming back from a project finds the same search. */
let last: SubmissionQuery = {
  order: defaultSubmissionOrder('ongoing'),
  search: '',
  trackId: undefined,
};

async function readAll(store: Store): Promise<Project[]> {
  return (await savedProjects(store)).filter(
    (project) => project.submitted_at && !project.is_deleted && !project.withdrawn_at,
  );
}

export function useSubmissions(): Submissions {
  const { id, stage } = useContest();
  const [filters, setFilters] = useState(last);
  const settled = useDebounced(filters, DEBOUNCE);
  const applied = useMemo(() => {
    const order = stage === 'ended' ? defaultSubmissionOrder(stage) : settled.order;
    return { ...settled, search: settled.search.trim(), order };
  }, [settled, stage]);
  const search = useCallback(
    (saved: Project[]) => searchSubmissions(saved, applied).map((project) => String(project.id)),
    [applied],
  );
  // The list keeps its order while someone reads it, unless a card still waits for its pool.
  const [awaited, setAwaited] = useState(false);
  const again$ = awaited ? serverChanged$ : undefined;
  const list = useSearchableList(submissionList(id, applied), { readAll, search }, again$);
  const { error } = list;
  useEffect(() => {
    if (error) console.warn('The submissions could not be loaded.', error);
  }, [error]);
  const waits = !!list.rows?.some((project) => !project.stakable && !closureOf(project));
  if (waits !== awaited) setAwaited(waits);
  return {
    list: useKeptRows(list),
    filters,
    applied,
    filter(change) {
      last = { ...filters, ...change };
      setFilters(last);
    },
  };
}
