import type { Api } from '../api/client.ts';
import { type Batch, merge } from './cache.ts';
import type { Store } from './database.ts';
import { withLock } from './locks.ts';

export interface Page extends Batch {
  ids: string[];
  nextCursor: string | null;
  total: number;
}

export interface ListSource<Row> {
  key: string;
  pageSize: number;
  fetchPage(api: Api, cursor: string | undefined): Promise<Page>;
  readRows(store: Store, ids: string[]): Promise<Row[]>;
}

interface LoadOptions {
  /** How many rows the screen wants. */
  depth: number;
  /** Fetch from the top again, rather than go on from the last page. */
  restart: boolean;
}

/** Saves all the pages together, so a refresh never shows half of one order and half of another. */
export function loadList<Row>(
  store: Store,
  api: Api,
  source: ListSource<Row>,
  { depth, restart }: LoadOptions,
): Promise<void> {
  return withLock(`list:${store.viewer}:${source.key}`, async () => {
    const start = restart ? undefined : await store.lists.get(source.key);
    const ids = new Set(start?.ids.slice(0, start.confirmed));
    const entities: Page['entities'] = [];
    let cursor = start?.nextCursor;
    let last: Page | undefined;
    while (ids.size < depth && cursor !== null) {
      last = await source.fetchPage(api, cursor);
      if (last.viewer !== store.viewer) return;
      for (const id of last.ids) ids.add(id);
      entities.push(...last.entities);
      cursor = last.nextCursor;
    }
    if (last) await saveList(store, source.key, { ...last, ids: [...ids], entities });
  });
}

/** `page.ids` runs from the top of the list. */
export function saveList(store: Store, key: string, page: Page): Promise<void> {
  const { ids, nextCursor, total } = page;
  return store.atomically(async () => {
    const older = nextCursor === null ? [] : ((await store.lists.get(key))?.ids ?? []);
    await merge(store, page);
    await store.lists.put({
      key,
      ids: [...new Set([...ids, ...older])],
      confirmed: ids.length,
      nextCursor,
      total,
      savedAt: store.now(),
    });
  });
}
