import { useEffect, useRef, useState } from 'react';
import type { Observable } from 'rxjs';
import { type ListSource, loadList, readList } from '../store/lists.ts';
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
  /** How many rows the screen wants; `deepen` wants a page more. */
  depth: number;
  deepen(): void;
  /** Null while there is nothing more to show or to ask for. */
  showMore: (() => void) | null;
  retry(): void;
}

const lastDepths = new Map<string, number>();

/** After Back, a list starts as deep as it was left, so that its scroll position exists. */
function useDepth(key: string, pageSize: number): [number, () => void] {
  const [wanted, setWanted] = useState(() => {
    const cameBack = globalThis.history?.state?.leftAt !== undefined;
    return { key, depth: (cameBack && lastDepths.get(key)) || pageSize };
  });
  if (wanted.key !== key) setWanted({ key, depth: pageSize });
  const depth = wanted.key === key ? wanted.depth : pageSize;
  useEffect(() => void lastDepths.set(key, depth), [key, depth]);
  return [depth, () => setWanted({ key, depth: depth + pageSize })];
}

/** Shows the cached rows at once, a page at a time, while the server's replace them. */
export function useList<Row>(source: ListSource<Row>, again$?: Observable<unknown>): List<Row> {
  const { key, pageSize } = source;
  const id = `${useSession()?.store.instance}:${key}`;
  const [depth, deepen] = useDepth(key, pageSize);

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

  const { list, rows } = useStored(key, (store) => readList(store, source, depth), depth) ?? {};
  const age = useAge(error ? list?.savedAt : undefined);
  const held = list?.ids.length ?? 0;
  const hasMore = held > depth || (!!list && list.nextCursor !== null);
  const canAsk = hasMore && held === depth && !loading && !error;
  const showMore = held > depth || canAsk ? deepen : null;
  return {
    rows,
    total: list?.total ?? 0,
    age,
    loading,
    error,
    hasMore,
    depth,
    deepen,
    showMore,
    retry,
  };
}
