// The whole builder directory, saved so that search and sort work with no server.
import type { Contest, UserCard } from '../../domain/api/types.ts';
import { defaultBuilderOrder } from '../../domain/builder-order.ts';
import { MAX_PAGE_SIZE } from '../../domain/limits.ts';
import type { Api } from '../api/client.ts';
import { merge, readEveryEntity } from './cache.ts';
import type { Store } from './database.ts';
import { builderList } from './list-sources.ts';
import { saveList } from './lists.ts';

export const SAVED_DIRECTORY = 'directory';

/** Each page is kept as it comes, so an interrupted save still leaves more than there was. */
export async function saveDirectory(
  store: Store,
  api: Api,
  contest: Contest,
  onProgress: (saved: number, total: number) => void,
): Promise<string[]> {
  const source = builderList({
    directory: contest.user_directory_uuid,
    // The one order that stakes made meanwhile cannot change.
    order: defaultBuilderOrder('ongoing'),
    pageSize: MAX_PAGE_SIZE,
  });
  const ids = new Set<string>();
  for (let cursor: string | undefined; ; ) {
    const page = await source.fetchPage(api, cursor);
    if (page.viewer !== store.viewer) throw new Error('Your login changed. Please try again.');
    await merge(store, page);
    for (const id of page.ids) ids.add(id);
    onProgress(ids.size, page.total);
    if (page.nextCursor === null) {
      await saveList(store, SAVED_DIRECTORY, { ...page, ids: [...ids], entities: [] });
      return [...ids];
    }
    cursor = page.nextCursor;
  }
}

/** Every builder on the device, whether saved on purpose or seen in passing. */
export function savedBuilders(store: Store): Promise<UserCard[]> {
  return readEveryEntity(store, 'card');
}
