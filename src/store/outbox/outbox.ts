import type { Store } from '../database/database.ts';
import { append } from '../log/log.ts';
import type { Intent } from '../log/projections.ts';
import { type Change, isCreation, parentOf, targetOf, undoingOf } from './changes.ts';
import { postTarget } from './kinds/post.ts';

export function enqueue(store: Store, change: Change): Promise<void> {
  return append(store, { type: 'intent.made', target: targetOf(change), change });
}

/** The server's time, or past every stamp seen for this target, so a slow clock loses to none. */
export async function nextStamp(
  store: Store,
  target: string,
  known: number | undefined,
  serverNow: number,
): Promise<number> {
  const change = (await store.outbox.get(target))?.change;
  const own = change && 'stamp' in change ? change.stamp : 0;
  return Math.max(Math.round(serverNow), (known ?? 0) + 1, own + 1);
}

export function allIntents(store: Store): Promise<Intent[]> {
  return store.outbox.toCollection().sortBy('seq');
}

export function waitingIntents(store: Store): Promise<Intent[]> {
  return store.outbox.where({ status: 'waiting' }).sortBy('seq');
}

export function countIntents(store: Store, status: Intent['status']): Promise<number> {
  return store.outbox.where({ status }).count();
}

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

/** A deletion that is on its way cannot be called back, and an undoing must be seen through. */
export function canDiscard({ status, undoes, maybeApplied, change }: Intent): boolean {
  return status === 'refused' || (!undoes && (!maybeApplied || undoingOf(change) !== null));
}

/** Drops an intent with all that waits for it. One that may have arrived is undone as well. */
export function discard(
  store: Store,
  { target, seq }: Pick<Intent, 'target' | 'seq'>,
): Promise<void> {
  return store.atomically(async () => {
    const intent = await store.outbox.get(target);
    if (intent?.seq !== seq || !canDiscard(intent)) return;
    const { change, maybeApplied, undoes } = intent;
    if (isCreation(change)) await discardChildren(store, [target]);
    await append(store, { type: 'intent.discarded', target, intent: seq });
    const undoing = maybeApplied && !undoes ? undoingOf(change) : null;
    if (undoing)
      await append(store, { type: 'intent.made', target, change: undoing, undoes: true });
  });
}

/** Likes, comments and edits go with their subject, so none of them needs an undoing of its own. */
export async function discardChildren(store: Store, parents: string[]): Promise<void> {
  for (const { target, seq, change } of await allIntents(store)) {
    const above = [parentOf(change), change.kind === 'editComment' && postTarget(change.postId)];
    if (!parents.some((parent) => above.includes(parent))) continue;
    await append(store, { type: 'intent.discarded', target, intent: seq });
  }
}
