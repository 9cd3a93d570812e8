import type { Table } from 'dexie';
import type { Store } from '../database/database.ts';
import { EVENT_VERSION, type Logged, type NewEvent } from './events.ts';
import { reduceDraft, reduceFlow, reduceIntent, reduceTransaction } from './projections.ts';

/** The only way to change a projection: the event and its effect commit together. */
export function append(store: Store, event: NewEvent): Promise<void> {
  return store.atomically(async () => {
    const entry = { ...event, v: EVENT_VERSION, at: store.now() } as const;
    const seq = await store.events.add(entry);
    await project(store, { ...entry, seq });
  });
}

/** Rebuilds every projection from the log. */
export function replay(store: Store): Promise<void> {
  return store.atomically(async () => {
    const projections = [store.outbox, store.drafts, store.flows, store.transactions];
    await Promise.all(projections.map((table) => table.clear()));
    for (const event of await store.events.toArray()) await project(store, event);
  });
}

function project(store: Store, event: Logged): Promise<void> {
  if ('target' in event)
    return update(store.outbox, event.target, (row) => reduceIntent(row, event));
  if ('key' in event) return update(store.drafts, event.key, () => reduceDraft(event));
  if ('flow' in event) return update(store.flows, event.flow, () => reduceFlow(event));
  return update(store.transactions, event.id, (row) => reduceTransaction(row, event));
}

async function update<Row>(
  table: Table<Row, string>,
  key: string,
  reduce: (row: Row | undefined) => Row | undefined,
): Promise<void> {
  const next = reduce(await table.get(key));
  await (next ? table.put(next) : table.delete(key));
}
