// Every builder and every project, saved so that search and sort work with no server.

import type { Contest, UserCard } from '#domain/api/types.ts';
import { defaultBuilderOrder } from '#domain/building/builder-order.ts';
import { t } from '#domain/language/t.ts';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import type { Api } from '#src/api/client.ts';
import { merge, readEveryEntity } from '../cache/cache.ts';
import { builderList } from '../cache/list-sources.ts';
import { type ListSource, saveList } from '../cache/lists.ts';
import type { Store } from '../database/database.ts';
import { submissionList } from '../projects/projects.ts';

/** The keys of the two saved lists. */
export const SAVED = { builders: 'directory', projects: 'directory:projects' } as const;

/** Each in an order that stakes made meanwhile cannot change. */
function wholeList(contest: Contest, of: keyof typeof SAVED): ListSource<unknown> {
  if (of === 'projects') {
    const query = { order: '-created_at', search: '', trackId: undefined } as const;
    return submissionList(contest.id, query);
  }
  const directory = contest.user_directory_uuid;
  return builderList({ directory, order: defaultBuilderOrder('ongoing') });
}

/** Each page is kept as it comes, so an interrupted save still leaves more than there was. */
export async function saveDirectory(
  store: Store,
  api: Api,
  contest: Contest,
  of: keyof typeof SAVED,
  onProgress: (saved: number, total: number) => void,
): Promise<string[]> {
  const source = wholeList(contest, of);
  const ids = new Set<string>();
  const startedAt = store.now();
  for (let cursor: string | undefined; ; ) {
    const page = await source.fetchPage(api, cursor, MAX_PAGE_SIZE);
    if (page.viewer !== store.viewer) throw new Error(t('Your login changed. Please try again.'));
    await merge(store, page);
    for (const id of page.ids) ids.add(id);
    onProgress(ids.size, page.total);
    if (page.nextCursor === null) {
      await saveList(store, SAVED[of], { ...page, ids: [...ids], entities: [] });
      await forgetUnlisted(store, of, ids, startedAt);
      return [...ids];
    }
    cursor = page.nextCursor;
  }
}

/** A whole list also says who is no longer in it. What was cached meanwhile may be newer than it. */
async function forgetUnlisted(
  store: Store,
  of: keyof typeof SAVED,
  listed: Set<string>,
  startedAt: number,
): Promise<void> {
  const kind = of === 'builders' ? 'card' : 'project';
  const isEntrant = (value: unknown): boolean => kind === 'card' || !!Object(value).submitted_at;
  await store.atomically(() =>
    store.entities
      .where('[kind+id]')
      .between([kind, ''], [kind, '\uffff'])
      .filter(
        ({ id, value, savedAt }) => !listed.has(id) && savedAt < startedAt && isEntrant(value),
      )
      .delete(),
  );
}

/** Every builder on the device, whether saved on purpose or seen in passing. */
export function savedBuilders(store: Store): Promise<UserCard[]> {
  return readEveryEntity(store, 'card');
}
