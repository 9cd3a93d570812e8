import { useCallback, useEffect, useMemo, useState } from 'react';
import type { Project } from '#domain/api/types.ts';
import { defaultSubmissionOrder, SUBMISSION_ORDERS } from '#domain/building/submission-order.ts';
import { searchSubmissions } from '#domain/building/submission-search.ts';
import { MAX_SEARCH_LENGTH } from '#domain/limits.ts';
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
import { setQuery } from '#src/ui/navigation.ts';
import { useDebounced } from '#src/ui/use-debounced.ts';
import { useQuery } from '#src/ui/use-query.ts';

const DEBOUNCE = 300;

interface Submissions {
  list: SearchableList<Project>;
  filters: SubmissionQuery;
  /** The filters that `list` is for, which trail the controls by the debounce. */
  applied: SubmissionQuery;
  filter(change: Partial<SubmissionQuery>): void;
}

const RECOMMENDED = defaultSubmissionOrder('ongoing');

async function readAll(store: Store): Promise<Project[]> {
  return (await savedProjects(store)).filter(
    (project) => project.submitted_at && !project.is_deleted && !project.withdrawn_at,
  );
}

export function useSubmissions(): Submissions {
  const { id, stage, tracks } = useContest();
  const query = useQuery();
  const typed = (query.get('q') ?? '').slice(0, MAX_SEARCH_LENGTH);
  const sort = SUBMISSION_ORDERS.find((order) => order === query.get('sort')) ?? RECOMMENDED;
  const trackId = tracks.find((track) => String(track.id) === query.get('track'))?.id;
  const filters = useMemo(() => ({ search: typed, order: sort, trackId }), [typed, sort, trackId]);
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
      const { search: q, order, trackId: track } = { ...filters, ...change };
      setQuery({ q, sort: order === RECOMMENDED ? '' : order, track: track?.toString() });
    },
  };
}
