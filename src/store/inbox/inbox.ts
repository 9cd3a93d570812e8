// The inbox is cached whole and replaced whole, so nothing that the server took back stays in it.
import type { Notification } from '#domain/api/types.ts';
import { MAX_PAGE_SIZE } from '#domain/limits.ts';
import type { Api } from '#src/api/client.ts';
import { type Entities, merge, ONLY, readEntities, readEntity } from '../cache/cache.ts';
import type { Store } from '../database/database.ts';
import { withLock } from '../database/locks.ts';
import { readMarkId } from '../outbox/kinds/read-inbox.ts';
import { enqueue } from '../outbox/outbox.ts';
import { readOverlay } from '../outbox/overlay.ts';

export type Inbox = Entities['inbox'];

const ROWS = 30;

/** As far back as the device has it, or with `older` a little further. */
export function loadInbox(store: Store, api: Api, older = false): Promise<void> {
  return withLock(`${store.name}:inbox`, async () => {
    const held = (await readEntity(store, 'inbox', ONLY))?.value.data.length ?? 0;
    const depth = Math.max(ROWS, held + (older ? ROWS : 0));
    const marks = store.entities
      .where('[kind+id]')
      .between(['readMark', ''], ['readMark', '\uffff']);
    const delivered = new Map((await marks.toArray()).map(({ id, version }) => [id, version]));

    const rows = new Map<number, Notification>();
    for (let cursor: string | undefined; ; ) {
      const query = { page_size: Math.min(depth, MAX_PAGE_SIZE), cursor };
      const { data: page, viewer } = await api.call('GET /api/notifications', { query });
      if (viewer !== store.viewer) return;
      for (const row of page.data) rows.set(row.id, row);
      cursor = page.next_cursor ?? undefined;
      if (cursor && rows.size < depth) continue;
      const value = { ...page, data: [...rows.values()].slice(0, depth) };
      return store.atomically(async () => {
        await merge(store, { viewer, entities: [{ kind: 'inbox', id: ONLY, value }] });
        // This reply knows of the readings that were delivered before it was asked for.
        await marks.filter(({ id, version }) => delivered.get(id) === version).delete();
      });
    }
  });
}

/** With what was read on this device laid over it, whether or not the server has heard. */
export function readSavedInbox(store: Store): Promise<Inbox | undefined> {
  return store.transaction('r', store.entities, store.outbox, async () => {
    const saved = (await readEntity(store, 'inbox', ONLY))?.value;
    if (!saved) return undefined;
    const overlay = await readOverlay(store);
    const ids = [readMarkId(), ...saved.data.map(({ group }) => readMarkId(group))];
    const held = await readEntities(store, 'readMark', ids);
    const [all = 0, ...marks] = ids.map((id, at) => overlay.over('readMark', id, held[at]));
    const data = saved.data.map((row, at) =>
      !row.is_read && row.id <= Math.max(all, marks[at] ?? 0) ? { ...row, is_read: true } : row,
    );
    const readHere = data.filter((row, at) => row !== saved.data[at]).length;
    return { ...saved, data, unread: all >= saved.newest_id ? 0 : saved.unread - readHere };
  });
}

/** Without a `group`, all up to the id. */
export function markRead(
  store: Store,
  { id, group }: { id: number; group?: string },
): Promise<void> {
  return enqueue(store, { kind: 'readInbox', group, upTo: id });
}
