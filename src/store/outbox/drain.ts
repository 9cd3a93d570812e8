// The only code that sends, retries and settles intents. The page and the worker both run it.
//
// 1. An intent is marked as sent before it leaves, so discarding it knows to undo it.
// 2. It leaves the outbox only in the transaction that merges its acknowledgement.
// 3. Sending it twice is harmless: the server knows it by its id, or by client and sequence.
// 4. An outcome names its intent, so it cannot settle a newer one for the same target.
// The locks save requests; none of the four depends on them.
import type { Api } from '#src/api/client.ts';
import { ApiError, isUnreachable } from '#src/api/errors.ts';
import { merge } from '../cache/cache.ts';
import { addRecent } from '../cache/lists.ts';
import type { Store } from '../database/database.ts';
import { withLockIfFree } from '../database/locks.ts';
import { append } from '../log/log.ts';
import type { Intent } from '../log/projections.ts';
import { kindOf, parentOf } from './changes.ts';
import { allIntents, discardChildren } from './outbox.ts';
import { send } from './send.ts';

/** `paused`: only signing in as the same user again will help. */
export type DrainResult = 'clear' | 'waiting' | 'paused';

type LockIfFree = (name: string, work: () => Promise<void>) => Promise<void>;

/** Tries each sendable intent once. Lanes run side by side, so a stuck one holds up no other. */
export async function drain(
  store: Store,
  api: Api,
  lockIfFree: LockIfFree = withLockIfFree,
): Promise<DrainResult> {
  const tried = new Set<number>();
  let paused = false;
  const untried = async (): Promise<Intent[]> =>
    paused ? [] : (await sendable(store)).filter(({ seq }) => !tried.has(seq));

  async function drainLanes(): Promise<void> {
    const lanes = new Map<string, Intent[]>();
    for (const intent of await untried()) {
      if (tried.has(intent.seq)) continue;
      tried.add(intent.seq);
      const lane = kindOf(intent.change).lane(intent.change);
      lanes.set(lane, [...(lanes.get(lane) ?? []), intent]);
    }
    await Promise.all(Array.from(lanes, ([lane, intents]) => drainLane(lane, intents)));
  }

  async function drainLane(lane: string, intents: Intent[]): Promise<void> {
    await lockIfFree(`${store.name}:drain:${lane}`, async () => {
      for (const intent of intents) {
        if (isOtherLogin(await deliver(store, api, intent))) paused = true;
      }
    });
    // A newer click may have come meanwhile, or a like been waiting for this post.
    await drainLanes();
  }

  await drainLanes();
  if ((await sendable(store)).length === 0) return 'clear';
  return paused ? 'paused' : 'waiting';
}

/** Likes and comments wait while their post is being created, or deleted: that may be discarded. */
async function sendable(store: Store): Promise<Intent[]> {
  const intents = await allIntents(store);
  const unsettled = new Set<string | null>(
    intents
      .filter(({ status, change }) => change.kind === 'post' || status === 'waiting')
      .map(({ target }) => target),
  );
  return intents.filter(
    ({ status, change }) => status === 'waiting' && !unsettled.has(parentOf(change)),
  );
}

function isOtherLogin(status: number | null): boolean {
  return status === 401 || status === 409;
}

function mayPassLater(status: number): boolean {
  return isUnreachable(status) || isOtherLogin(status) || status === 408 || status === 429;
}

/** Resolves with the status of a failure, or null. */
async function deliver(store: Store, api: Api, { target, seq }: Intent): Promise<number | null> {
  const about = { target, intent: seq };
  const intent = await store.atomically(async () => {
    const current = await store.outbox.get(target);
    if (current?.seq !== seq || current.status !== 'waiting') return null;
    if (!current.maybeApplied) await append(store, { type: 'intent.sent', ...about });
    return current;
  });
  if (!intent) return null;

  try {
    const { created, ...batch } = await send(store, api, intent);
    await store.atomically(async () => {
      await merge(store, batch);
      if (created) for (const list of created.lists) await addRecent(store, list, created.id);
      if (intent.change.kind === 'deletePost') await discardChildren(store, target);
      await append(store, { type: 'intent.delivered', ...about });
    });
    return null;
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
