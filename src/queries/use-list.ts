import { useEffect, useRef, useState } from 'react';
import type { Observable } from 'rxjs';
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
  /** How old the rows are, as in `12 min ago`, once refreshing them has failed. */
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

const lastPositions = new Map<string, ListPosition>();

/** After Back, a list starts where it was left, so that its scroll position exists. */
export function useReach({ key, pageSize }: ListSource<unknown>): Reach {
  const top = (): ListPosition => ({
    key,
    depth: pageSize,
    start: 0,
    layout: { tops: [], height: 0 },
  });
  const [held, setPosition] = useState(() => {
    const cameBack = globalThis.history?.state?.leftAt !== undefined;
    return (cameBack && lastPositions.get(key)) || top();
  });
  const position = held.key === key ? held : top();
  if (position !== held) setPosition(position);
  useEffect(() => void lastPositions.set(position.key, position), [position]);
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

/** Loads the list as deep as `reach`, and reads its rows from `reach.start` up to `end`. */
export function useRowsOf<Row>(
  source: ListSource<Row>,
  { depth, start, deepen }: Reach,
  end: number,
  again$?: Observable<unknown>,
): List<Row> & { start: number } {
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
    async (store) => ({ start, ...(await readList(store, source, end, start)) }),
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
    total: list?.total ?? 0,
    age,
    loading,
    error,
    hasMore,
    showMore: held > depth || canAsk ? deepen : null,
    retry,
  };
}
