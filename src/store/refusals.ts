import type { Store } from './database.ts';
import { append } from './log.ts';
import type { Intent } from './projections.ts';

export async function unannouncedRefusals(store: Store): Promise<Intent[]> {
  const refused = await store.outbox.where({ status: 'refused' }).toArray();
  return refused.filter(({ refusal }) => !refusal?.announced);
}

/** Hands each refusal to one caller only, however many tabs ask. */
export function takeRefusals(store: Store): Promise<Intent[]> {
  return store.atomically(async () => {
    const intents = await unannouncedRefusals(store);
    for (const { target, seq } of intents) {
      await append(store, { type: 'intent.announced', target, intent: seq });
    }
    return intents;
  });
}

export function retry(store: Store, { target, seq }: Intent): Promise<void> {
  return append(store, { type: 'intent.retried', target, intent: seq });
}
