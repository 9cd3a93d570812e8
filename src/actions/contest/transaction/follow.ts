import type { Contest } from '#domain/api/types.ts';
import type { Outcome } from '#domain/points/transaction.ts';
import { MINUTE, SECOND } from '#domain/time.ts';
import type { Api } from '#src/api/client.ts';
import { glance, lookUp, type Sighting } from '#src/chain/look-up.ts';
import type { Store } from '#src/store/database/database.ts';
import { append } from '#src/store/log/log.ts';
import type { TransactionRow } from '#src/store/log/projections.ts';
import { isBeingSigned, settle } from '#src/store/log/transactions.ts';

/** Until this age only the receipt is asked for: everyone shares the node's quota. */
const YOUNG = 5 * SECOND;
const MIN_PAUSE = 3 * SECOND;
/** How long a person is kept waiting. A wallet's own node can be slow to pass a transaction on. */
const PATIENCE = { lost: 30 * SECOND, replaced: 30 * SECOND, dropped: 2 * MINUTE };

const lookedUpAt = new Map<string, number>();

/**
 * One second's turn at following a transaction. Resolves to its outcome, if that is news. It only
 * asks; it never sends anything again.
 */
export async function follow(
  contest: Contest,
  history: Api | null,
  store: Store,
  row: TransactionRow,
): Promise<Outcome | undefined> {
  const { id, hash } = row;
  if (!hash && (await isBeingSigned(id))) return;
  // A device's clock can be set back.
  const age = Math.abs(store.now() - row.at);
  const last = lookedUpAt.get(id);
  // A browser wallet's nonce is asked for once at the start: a cancelled transaction leaves no trace.
  const isGlance = hash && age < YOUNG && (row.direct || last !== undefined);
  if (!isGlance) {
    if (last !== undefined && Math.abs(store.now() - last) < Math.max(MIN_PAUSE, age / 4)) return;
    lookedUpAt.set(id, store.now());
  }
  const asking = isGlance ? glance(contest, row) : lookUp(contest, history, row);
  // A node that does not answer must not keep the person waiting either.
  const sighting = await asking.catch((): Sighting => ({ status: 'pending' }));

  if (sighting.status === 'seen') {
    const { nonce } = sighting;
    if (hash && !row.outcome)
      await append(store, { type: 'transaction.sent', id, hash, nonce, seen: true });
    return;
  }
  const outcome = conclusionOf(row, sighting, age);
  return outcome && (await settle(store, row, outcome)) ? outcome : undefined;
}

function conclusionOf(row: TransactionRow, sighting: Sighting, age: number): Outcome | undefined {
  const { status } = sighting;
  if (status === 'confirmed' || status === 'failed') return sighting;
  const isReplaced = status === 'spent' && (row.direct || row.seen);
  if (row.outcome && !isReplaced) return;
  if (!row.hash && !row.direct && status !== 'pending') {
    return { status: 'failed', failure: { reason: 'unanswered' } };
  }
  const reason = isReplaced ? 'replaced' : row.direct ? 'lost' : 'dropped';
  return age < PATIENCE[reason] ? undefined : { status: 'failed', failure: { reason } };
}
