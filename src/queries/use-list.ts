import { useRef, useState } from 'react';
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
  /** Null while there is nothing more to show or to ask for. */
  showMore: (() => void) | null;
  retry(): void;
}

/** How many rows of a list the screen wants, and a way to want a page more. */
export function useDepth(key: string, pageSize: number): [number, () => void] {
  const [wanted, setWanted] = useState({ key, depth: pageSize });
  if (wanted.key !== key) setWanted({ key, depth: pageSize });
  const depth = wanted.key === key ? wanted.depth : pageSize;
  return [depth, () => setWanted({ key, depth: depth + pageSize })];
}

/** Shows the cached rows at once, a page at a time, while the server's replace them. */
export function useList<Row>(source: ListSource<Row>, again$?: Observable<unknown>): List<Row> {
  const { key, pageSize } = source;
  const id = `${useSession()?.store.name}:${key}`;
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
  return { rows, total: list?.total ?? 0, age, loading, error, hasMore, showMore, retry };
}
