// The only code that sends, retries and settles intents. The page and the worker both run it.
//
// 1. An intent is marked as sent before it leaves, so discarding it knows to undo it.
// 2. It leaves the outbox only in the transaction that merges its acknowledgement.
// 3. Sending it twice is harmless: the server knows it by its id, or by client and sequence.
// 4. An outcome names its intent, so it cannot settle a newer one for the same target.
// The locks save requests; none of the four depends on them.
//
// Every write makes the screen read the whole outbox again. So a long queue is marked and settled in
// a fixed number of parcels, and costs time in proportion to its length.
import type { Api } from '#src/api/client.ts';
import { ApiError, isUnreachable } from '#src/api/errors.ts';
import { merge } from '../cache/cache.ts';
import { addRecent } from '../cache/lists.ts';
import type { Store } from '../database/database.ts';
import { withLockIfFree } from '../database/locks.ts';
import { append } from '../log/log.ts';
import type { Intent } from '../log/projections.ts';
import type { Acknowledgement } from './change-kind.ts';
import { isCreation, kindOf, parentOf } from './changes.ts';
import { allIntents, discardChildren } from './outbox.ts';
import { send } from './send.ts';

/** `paused`: only signing in as the same user again will help. */
export type DrainResult = 'clear' | 'waiting' | 'paused';

type LockIfFree = (name: string, work: () => Promise<void>) => Promise<void>;

/** Fewer than a browser's six connections, so that the page can still load what it shows. */
export const SENT_AT_ONCE = 4;
const PARCELS = 25;
/** After this many in a row that must wait, the rest would fare no better. */
export const MAX_TURNED_AWAY = 8;

/** Whole lanes, for one sender to go through `parcelSize` intents at a time. */
interface Bundle {
  lanes: [lane: string, intents: Intent[]][];
  parcelSize: number;
}

type Outcome = [Intent, Acknowledgement | ApiError];

/** Tries each sendable intent once. Lanes run side by side, so a stuck one holds up no other. */
export async function drain(
  store: Store,
  api: Api,
  lockIfFree: LockIfFree = withLockIfFree,
): Promise<DrainResult> {
  const tried = new Set<number>();
  const bundles: Bundle[] = [];
  let senders = 0;
  let turnedAway = 0;
  let paused = false;
  const isOver = (): boolean => paused || turnedAway >= MAX_TURNED_AWAY;

  async function sendMore(): Promise<void> {
    if (isOver()) return;
    // A newer click may have come meanwhile, or a like been waiting for its post.
    if (bundles.length === 0) {
      const untried = (await sendable(store)).filter(({ seq }) => !tried.has(seq));
      for (const { seq } of untried) tried.add(seq);
      bundles.push(...bundle(untried));
    }
    const taken = bundles.splice(0, SENT_AT_ONCE - senders);
    senders += taken.length;
    await Promise.all(
      taken.map(async (next) => {
        await sendBundle(next);
        senders -= 1;
        await sendMore();
      }),
    );
  }

  /** Leaves out the lanes that another drain holds. */
  async function sendBundle({ lanes, parcelSize }: Bundle, held: Intent[] = []): Promise<void> {
    for (let next = lanes.shift(); next; next = lanes.shift()) {
      const [lane, intents] = next;
      await lockIfFree(`${store.name}:drain:${lane}`, () =>
        sendBundle({ lanes, parcelSize }, [...held.splice(0), ...intents]),
      );
    }
    while (held.length > 0 && !isOver()) await sendParcel(held.splice(0, parcelSize));
  }

  async function sendParcel(parcel: Intent[]): Promise<void> {
    const outcomes: Outcome[] = [];
    try {
      for (const intent of await markSent(store, parcel)) {
        const outcome = await send(store, api, intent).catch((error) => {
          if (error instanceof ApiError) return error;
          throw error;
        });
        outcomes.push([intent, outcome]);
        const failure = outcome instanceof ApiError ? outcome : undefined;
        if (failure && isOtherLogin(failure.status)) paused = true;
        turnedAway = failure && holdsForAll(failure) ? turnedAway + 1 : 0;
        if (isOver()) break;
      }
    } finally {
      await settle(store, outcomes);
    }
  }

  await sendMore();
  if ((await sendable(store)).length === 0) return 'clear';
  return paused ? 'paused' : 'waiting';
}

/** In a short queue each lane is a bundle, and each intent a parcel. */
function bundle(intents: Intent[]): Bundle[] {
  const parcelSize = Math.ceil(intents.length / PARCELS);
  const lanes = new Map<string, Intent[]>();
  for (const intent of intents) {
    const lane = kindOf(intent.change).lane(intent.change);
    if (!lanes.get(lane)?.push(intent)) lanes.set(lane, [intent]);
  }
  const bundles: Bundle[] = [];
  let room = 0;
  for (const lane of lanes) {
    if (lane[1].length > room) {
      bundles.push({ lanes: [], parcelSize });
      room = parcelSize;
    }
    bundles.at(-1)?.lanes.push(lane);
    room -= lane[1].length;
  }
  return bundles;
}

/** Likes, comments and edits wait while their subject is being created, or deleted: that may be discarded. */
async function sendable(store: Store): Promise<Intent[]> {
  const intents = await allIntents(store);
  const unsettled = new Set<string | null>(
    intents
      .filter(({ status, change }) => isCreation(change) || status === 'waiting')
      .map(({ target }) => target),
  );
  return intents.filter(
    ({ status, change }) => status === 'waiting' && !unsettled.has(parentOf(change)),
  );
}

function isOtherLogin(status: number): boolean {
  return status === 401 || status === 409;
}

function mayPassLater(status: number): boolean {
  return isUnreachable(status) || isOtherLogin(status) || status === 408 || status === 429;
}

/** Images and reports can be turned away while all else gets through. */
function holdsForAll({ status, code, values }: ApiError): boolean {
  const isOfImages =
    code === 'no_room_for_images' || code === 'server_busy' || values.rate === 'upload';
  return mayPassLater(status) && !isOfImages && values.rate !== 'report';
}

/** Resolves with those that are still to be sent. */
function markSent(store: Store, parcel: Intent[]): Promise<Intent[]> {
  return store.atomically(async () => {
    const rows = await store.outbox.bulkGet(parcel.map(({ target }) => target));
    const current = rows.flatMap((row, at) =>
      row?.status === 'waiting' && row.seq === parcel[at]?.seq ? row : [],
    );
    for (const { target, seq, maybeApplied } of current) {
      if (!maybeApplied) await append(store, { type: 'intent.sent', target, intent: seq });
    }
    return current;
  });
}

async function settle(store: Store, outcomes: Outcome[]): Promise<void> {
  if (outcomes.length === 0) return;
  await store.atomically(async () => {
    const deleted: string[] = [];
    for (const [{ target, seq, change, serverErrors }, outcome] of outcomes) {
      const about = { target, intent: seq };
      if (!(outcome instanceof ApiError)) {
        const { created, ...batch } = outcome;
        await merge(store, batch);
        if (created) for (const list of created.lists) await addRecent(store, list, created.id);
        if (change.kind === 'deletePost' || change.kind === 'deleteComment') deleted.push(target);
        await append(store, { type: 'intent.delivered', ...about });
      } else if (!mayPassLater(outcome.status)) {
        const type = outcome.status >= 500 ? 'intent.crashedServer' : 'intent.refused';
        await append(store, { type, message: outcome.message, ...about });
      } else if (serverErrors > 0) {
        await append(store, { type: 'intent.deferred', ...about });
      }
    }
    if (deleted.length > 0) await discardChildren(store, deleted);
  });
}
