import { type Flow, type FlowOf, flowKey } from '#domain/building/journey.ts';
import type { Store } from '../database/database.ts';
import { append } from './log.ts';

export function saveFlow(store: Store, progress: Flow): Promise<void> {
  return append(store, { type: 'flow.advanced', flow: flowKey(progress), progress });
}

export function endFlow(store: Store, which: Parameters<typeof flowKey>[0]): Promise<void> {
  return append(store, { type: 'flow.ended', flow: flowKey(which) });
}

export async function readFlow<Kind extends Flow['kind']>(
  store: Store,
  which: { kind: Kind; id?: string | number },
): Promise<FlowOf<Kind> | null> {
  return ((await store.flows.get(flowKey(which)))?.progress as FlowOf<Kind>) ?? null;
}

/** The one that was worked on last. */
export async function latestFlow(store: Store): Promise<Flow | null> {
  return (await store.flows.toCollection().sortBy('seq')).at(-1)?.progress ?? null;
}

/** Drafts of projects that the server does not have yet, the latest first. */
export async function newProjectDrafts(store: Store): Promise<FlowOf<'add'>[]> {
  const rows = await store.flows.toCollection().reverse().sortBy('seq');
  return rows.flatMap(({ progress }) => (progress.kind === 'add' ? progress : []));
}
