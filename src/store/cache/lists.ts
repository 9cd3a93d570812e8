import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import type { Api } from '#src/api/client.ts';
import type { ListRow, Store } from '../database/database.ts';
import { withLock } from '../database/locks.ts';
import { type Batch, merge } from './cache.ts';

export interface Page extends Batch {
  ids: string[];
  nextCursor: string | null;
  total: number;
}

export interface ListSource<Row> {
  key: string;
  pageSize: number;
  /** `size` is more than a page when a long list catches up. A short list may ignore it. */
  fetchPage(api: Api, cursor: string | undefined, size: number): Promise<Page>;
  /** May leave deleted rows out, and put waiting ones first. */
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
  return withLock(`${store.name}:list:${source.key}`, async () => {
    const start = restart ? undefined : await store.lists.get(source.key);
    const known = start ? [] : await recentIds(store, source.key);
    const ids = new Set(start?.ids.slice(0, start.confirmed));
    const entities: Page['entities'] = [];
    let cursor = start?.nextCursor;
    let last: Page | undefined;
    while (ids.size < depth && cursor !== null) {
      const pages = Math.ceil((depth - ids.size) / source.pageSize);
      last = await source.fetchPage(api, cursor, Math.min(MAX_PAGE_SIZE, pages * source.pageSize));
      if (last.viewer !== store.viewer) return;
      for (const id of last.ids) ids.add(id);
      entities.push(...last.entities);
      cursor = last.nextCursor;
    }
    const page = last && { ...last, ids: [...ids], entities };
    if (!page) return;
    await store.atomically(async () => {
      await saveList(store, source.key, page);
      const unseen = (await recentIds(store, source.key)).filter((id) => !known.includes(id));
      await saveRecent(store, source.key, unseen);
    });
  });
}

/** `page.ids` runs from the top of the list. */
export function saveList(store: Store, key: string, page: Page): Promise<void> {
  const { ids, nextCursor, total } = page;
  return store.atomically(async () => {
    const before = nextCursor === null ? [] : ((await store.lists.get(key))?.ids ?? []);
    const older = before.slice(before.indexOf(ids.at(-1) ?? '') + 1);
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

/**
 * Puts something just created at the top of a list, and holds it there until a load that began
 * after this has ended. A page that was already on its way cannot make it vanish.
 */
export async function addRecent(store: Store, key: string, id: string): Promise<void> {
  await saveRecent(store, key, [id, ...(await recentIds(store, key))]);
}

async function recentIds(store: Store, key: string): Promise<string[]> {
  return (await store.lists.get(`recent:${key}`))?.ids ?? [];
}

async function saveRecent(store: Store, listKey: string, ids: string[]): Promise<void> {
  const key = `recent:${listKey}`;
  const row = { key, ids, confirmed: 0, nextCursor: null, total: 0, savedAt: store.now() };
  await (ids.length > 0 ? store.lists.put(row) : store.lists.delete(key));
}

/** Undefined if the list was never loaded and nothing of the viewer's own belongs in it. */
export function readList<Row>(
  store: Store,
  source: ListSource<Row>,
  depth: number,
  start = 0,
): Promise<{ list: ListRow | undefined; rows: Row[] } | undefined> {
  return store.transaction('r', store.lists, store.entities, store.outbox, async () => {
    const list = await store.lists.get(source.key);
    const ids = list?.ids.slice(start, depth) ?? [];
    const recent = (await recentIds(store, source.key)).filter((id) => !ids.includes(id));
    const rows = await source.readRows(store, [...recent, ...ids]);
    return list || rows.length > 0 ? { list, rows } : undefined;
  });
}
