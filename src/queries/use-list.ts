import { useEffect, useMemo, useRef, useState } from 'react';
import type { Observable } from 'rxjs';
import { MOST_DRAWN } from '#domain/limits.ts';
import { noteList, recallList } from '#src/places.ts';
import { type ListSource, loadList, readList } from '#src/store/cache/lists.ts';
import { api } from './server.ts';
import { useSession } from './session.tsx';
import { useAge } from './use-age.ts';
import { useLoader } from './use-loader.ts';
import { useStored } from './use-stored.ts';

export interface List<Row> {
  /** Undefined until the cache or the server has any. */
  rows: Row[] | undefined;
  total: number;
  /** How old the rows are, as in `12 minutes ago`, once refreshing them has failed. */
  age: string | null;
  loading: boolean;
  error: unknown;
  hasMore: boolean;
  /** Null while there is nothing more to show or to ask for. */
  showMore: (() => void) | null;
  retry(): void;
}

/** How far into a list the screen has got. */
export interface Reach {
  /** How many rows it wants, from the top. */
  depth: number;
  /** The first that it draws. */
  start: number;
  layout: { tops: number[]; height: number };
  deepen(): void;
  moveTo(start: number): void;
}

type ListPosition = Pick<Reach, 'depth' | 'start' | 'layout'> & { key: string };

/** After Back or a reload, a list starts where it was left, so that its scroll position exists. */
export function useReach({ key, pageSize }: ListSource<unknown>): Reach {
  const first = (): ListPosition =>
    (recallList(key) as ListPosition | undefined) ?? {
      key,
      depth: pageSize,
      start: 0,
      layout: { tops: [], height: 0 },
    };
  const [held, setPosition] = useState(first);
  const position = held.key === key ? held : first();
  if (position !== held) setPosition(position);
  useEffect(
    () => noteList(key, position.depth > pageSize ? position : undefined),
    [key, position, pageSize],
  );
  return {
    ...position,
    deepen: () => setPosition((now) => ({ ...now, depth: position.depth + pageSize })),
    moveTo: (start) => setPosition((now) => (now.start === start ? now : { ...now, start })),
  };
}

/** Shows the cached rows at once, a page at a time, while the server's replace them. */
export function useList<Row>(source: ListSource<Row>, again$?: Observable<unknown>): List<Row> {
  const reach = useReach(source);
  return useRowsOf(source, reach, reach.depth, again$);
}

export type DrawnPart = Pick<Reach, 'start' | 'layout' | 'moveTo'> & {
  cutShort: boolean;
  slots?: number[];
};

/** A list of which only the rows near the viewport are read and drawn. */
export function useLongList<Row extends { id: string }>(
  source: ListSource<Row>,
): List<Row> & { window: DrawnPart } {
  const reach = useReach(source);
  const { depth, layout, moveTo } = reach;
  const { start, ids, ...list } = useRowsOf(
    source,
    reach,
    Math.min(depth, reach.start + MOST_DRAWN),
  );
  // What the viewer has just written comes before the list's first row, and before no other.
  const inPart = ids.join();
  const rows = useMemo(
    () => (start > 0 ? list.rows?.filter(({ id }) => inPart.includes(id)) : list.rows),
    [start, list.rows, inPart],
  );
  const slots = rows?.map(({ id }) => Math.max(0, ids.indexOf(id)));
  const cutShort = ids.length === MOST_DRAWN && start + MOST_DRAWN < depth;
  return { ...list, rows, window: { start, layout, moveTo, cutShort, slots } };
}

/** Loads the list as deep as `reach`, and reads its rows from `reach.start` up to `end`. */
export function useRowsOf<Row>(
  source: ListSource<Row>,
  { depth, start, deepen }: Reach,
  end: number,
  again$?: Observable<unknown>,
): List<Row> & { start: number; ids: string[] } {
  const { key } = source;
  const id = `${useSession()?.store.instance}:${key}`;

  const refreshed = useRef('');
  const { loading, error, retry } = useLoader(
    `${key}:${depth}`,
    async (store, isRepeat) => {
      const restart = isRepeat || refreshed.current !== id;
      refreshed.current = '';
      await loadList(store, api, source, { depth, restart });
      refreshed.current = id;
    },
    again$,
  );

  const read = useStored(
    key,
    async (store) => ({ start, end, ...(await readList(store, source, end, start)) }),
    `${start}-${end}`,
  );
  const list = read?.list;
  const age = useAge(error ? list?.savedAt : undefined);
  const held = list?.ids.length ?? 0;
  const hasMore = held > depth || (!!list && list.nextCursor !== null);
  const canAsk = hasMore && held === depth && !loading && !error;
  return {
    rows: read?.rows,
    start: read?.start ?? 0,
    ids: list?.ids.slice(read?.start, read?.end) ?? [],
    total: list?.total ?? 0,
    age,
    loading,
    error,
    hasMore,
    showMore: held > depth || canAsk ? deepen : null,
    retry,
  };
}
