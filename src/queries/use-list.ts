import { useMemo, useRef, useState } from 'react';
import type { Observable } from 'rxjs';
import { type ListSource, loadList } from '../store/lists.ts';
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
  failed: boolean;
  hasMore: boolean;
  /** Null while there is nothing more to show or to ask for. */
  showMore: (() => void) | null;
  retry(): void;
}

/** Shows the cached rows at once, a page at a time, while the server's replace them. */
export function useList<Row>(source: ListSource<Row>, again$?: Observable<unknown>): List<Row> {
  const { key, pageSize } = source;
  const id = `${useSession()?.store.viewer}:${key}`;
  const [wanted, setWanted] = useState({ key, depth: pageSize });
  if (wanted.key !== key) setWanted({ key, depth: pageSize });
  const depth = wanted.key === key ? wanted.depth : pageSize;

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

  const saved = useStored(key, async (store) => {
    const list = await store.lists.get(key);
    return list && { ...list, rows: await source.readRows(store, list.ids) };
  });
  const rows = useMemo(() => saved?.rows.slice(0, depth), [saved, depth]);
  const age = useAge(error ? saved?.savedAt : undefined);
  const held = saved?.rows.length ?? 0;
  const hasMore = held > depth || !!saved?.nextCursor;
  const canAsk = hasMore && held === depth && !loading && !error;
  return {
    rows,
    total: saved?.total ?? 0,
    age,
    loading,
    failed: !!error,
    hasMore,
    showMore: held > depth || canAsk ? () => setWanted({ key, depth: depth + pageSize }) : null,
    retry,
  };
}
