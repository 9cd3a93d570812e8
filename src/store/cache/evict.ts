import { HOUR } from '#domain/time.ts';
import type { Store } from '../database/database.ts';
import { kindOf } from '../outbox/changes.ts';
import { SAVED } from '../people/directory.ts';
import { ONLY } from './cache.ts';

export interface CacheLimits {
  lists: number;
  rowsPerList: number;
  /** Entities in no list, such as profiles; and as many chain reads. */
  loose: number;
}

/** The list of all that a judge's screens show. */
export const SAVED_FOR_JUDGING = 'judging';

const LIMITS: CacheLimits = { lists: 60, rowsPerList: 200, loose: 1000 };
/** Someone may still be scrolling a list this fresh, so it is not cut short. */
const IN_USE = HOUR;

/** Forgets the oldest server data. It never touches the log, or the lists saved for offline. */
export function evict(store: Store, limits: CacheLimits = LIMITS): Promise<void> {
  return store.atomically(async () => {
    const listed = await trimLists(store, limits);
    for (const { change } of await store.outbox.toArray()) {
      for (const id of kindOf(change).ids(change)) listed.add(id);
    }
    listed.add(ONLY);
    const entities = await store.entities.orderBy('savedAt').reverse().primaryKeys();
    await store.entities.bulkDelete(
      entities.filter(([, id]) => !listed.has(id)).slice(limits.loose),
    );

    const reads = await store.chainReads.orderBy('savedAt').reverse().primaryKeys();
    const pools = reads.filter((key) => key.startsWith('pool:'));
    await store.chainReads.bulkDelete(pools.slice(limits.loose));
  });
}

/** Returns the ids that the remaining lists name. */
async function trimLists(store: Store, limits: CacheLimits): Promise<Set<string>> {
  const newestFirst = (await store.lists.toArray())
    .filter(
      ({ key }) => key !== SAVED.builders && key !== SAVED.projects && key !== SAVED_FOR_JUDGING,
    )
    .sort((a, b) => b.savedAt - a.savedAt);
  await store.lists.bulkDelete(newestFirst.slice(limits.lists).map(({ key }) => key));
  for (const list of newestFirst.slice(0, limits.lists)) {
    if (list.ids.length <= limits.rowsPerList || list.savedAt > store.now() - IN_USE) continue;
    // An empty cursor asks for the first page, as the old one points past the cut.
    const ids = list.ids.slice(0, limits.rowsPerList);
    await store.lists.put({ ...list, ids, confirmed: 0, nextCursor: '' });
  }
  return new Set((await store.lists.toArray()).flatMap(({ ids }) => ids));
}
