// The only code that sends, retries and settles intents. The page and the worker both run it.
//
// 1. An intent leaves the outbox only in the transaction that merges its acknowledgement.
// 2. Sending one twice is harmless: the server knows it by client id and sequence number.
// 3. An outcome names its intent, so it cannot settle a newer one for the same target.
// The lock saves requests; none of the three depends on it.
import { INTENT_HEADERS } from '../../domain/headers.ts';
import type { Api } from '../api/client.ts';
import { ApiError, isUnreachable } from '../api/errors.ts';
import { merge } from './cache.ts';
import type { Store } from './database.ts';
import { followEntity } from './follows.ts';
import { withLock } from './locks.ts';
import { append } from './log.ts';
import type { Intent } from './projections.ts';

/** `paused`: only signing in as the same user again will help. */
export type DrainResult = 'clear' | 'waiting' | 'paused';

export function waitingIntents(store: Store): Promise<Intent[]> {
  return store.outbox.where({ status: 'waiting' }).sortBy('seq');
}

export function drain(store: Store, api: Api): Promise<DrainResult> {
  return withLock(`drain:${store.viewer}`, async () => {
    const tried = new Set<number>();
    let paused = false;
    for (;;) {
      const waiting = await waitingIntents(store);
      if (waiting.length === 0) return 'clear';
      if (paused) return 'paused';
      const untried = waiting.filter(({ seq }) => !tried.has(seq));
      if (untried.length === 0) return 'waiting';
      for (const { seq } of untried) tried.add(seq);
      const statuses = await Promise.all(untried.map((intent) => deliver(store, api, intent)));
      paused = statuses.some(isOtherLogin);
    }
  });
}

function isOtherLogin(status: number): boolean {
  return status === 401 || status === 409;
}

function mayPassLater(status: number): boolean {
  return isUnreachable(status) || isOtherLogin(status) || status === 408 || status === 429;
}

async function deliver(store: Store, api: Api, intent: Intent): Promise<number> {
  const about = { target: intent.target, intent: intent.seq };
  try {
    const { data, viewer } = await send(store, api, intent);
    await store.atomically(async () => {
      await merge(store, { viewer, entities: [followEntity(data)] });
      await append(store, { type: 'intent.delivered', ...about });
    });
    return 200;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const { status, message } = error;
    if (!mayPassLater(status)) {
      const type = status >= 500 ? 'intent.crashedServer' : 'intent.refused';
      await append(store, { type, message, ...about });
    } else if (intent.serverErrors > 0) {
      await append(store, { type: 'intent.deferred', ...about });
    }
    return status;
  }
}

async function send(store: Store, api: Api, { userId, value, seq, stamp }: Intent) {
  const client = await store.client.toCollection().first();
  if (!client) throw new Error('The store has lost its client id.');
  return api.call(`${value ? 'POST' : 'DELETE'} /api/profile/users/{id}/follow`, {
    params: { id: userId },
    headers: {
      [INTENT_HEADERS.user]: store.viewer,
      [INTENT_HEADERS.client]: client.id,
      [INTENT_HEADERS.seq]: String(seq),
      [INTENT_HEADERS.at]: String(stamp),
    },
  });
}
