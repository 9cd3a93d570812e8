import { useMemo, useState } from 'react';
import type { Observable } from 'rxjs';
import { MOST_DRAWN } from '#domain/limits.ts';
import type { ListSource } from '#src/store/cache/lists.ts';
import type { Store } from '#src/store/database/database.ts';
import { useOnline } from './sync.tsx';
import type { DrawnPart } from './use-list.ts';
import { type List, useReach, useRowsOf } from './use-list.ts';
import { useStored } from './use-stored.ts';

interface OnDevice<Saved> {
  readAll(store: Store): Promise<Saved[]>;
  /** The ids of the matches, in the server's order. It must change only when its answer may. */
  search(saved: Saved[]): string[];
}

export interface SearchableList<Row> extends List<Row> {
  /** Set when the device answers in the server's place: how many it holds, before any filter. */
  searched?: number;
  window: DrawnPart;
}

/** A long list: the server's or, while the server fails, the same search on the device. */
export function useSearchableList<Row, Saved>(
  source: ListSource<Row>,
  { readAll, search }: OnDevice<Saved>,
  again$?: Observable<unknown>,
): SearchableList<Row> {
  const reach = useReach(source);
  const { start, depth, layout, moveTo } = reach;
  const end = Math.min(depth, start + MOST_DRAWN);
  const remote = useRowsOf(source, reach, end, again$);

  // It holds while the next try is in flight, so the list does not change hands at every page.
  const [failing, setFailing] = useState(false);
  if (!remote.loading && failing !== !!remote.error) setFailing(!failing);
  const alone = !useOnline() || failing;
  // Read once and searched in memory: reading is the slow part.
  const saved = useStored(`saved:${alone}`, async (store) => (alone ? readAll(store) : []));
  const ids = useMemo(() => saved && search(saved), [saved, search]);
  const wanted = ids?.slice(start, end) ?? [];
  const local = useStored(
    `matches:${source.key}:${saved?.length}`,
    async (store) => ({ start, rows: await source.readRows(store, wanted) }),
    wanted.join(),
  );

  const shown = saved?.length && ids && local ? local : remote;
  const drawnTo = shown.start + (shown.rows?.length ?? 0);
  const cutShort = drawnTo >= shown.start + MOST_DRAWN && drawnTo < depth;
  const window = { start: shown.start, layout, moveTo, cutShort };
  // The server's failure is not the list's while the device is still looking.
  const looking = alone && (!saved || (saved.length > 0 && !local));
  if (looking && !remote.rows) return { ...remote, loading: true, error: null, window };
  if (!saved?.length || !ids || !local) return { ...remote, window };
  const hasMore = ids.length > depth;
  return {
    ...remote,
    rows: local.rows,
    total: ids.length,
    searched: saved.length,
    hasMore,
    showMore: hasMore && drawnTo === depth ? reach.deepen : null,
    window,
  };
}
