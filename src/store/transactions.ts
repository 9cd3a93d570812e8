import type { Hash, Outcome, TrackedTransaction } from '../../domain/transaction.ts';
import { failureOf } from '../../domain/transaction.ts';
import { randomId, type Store } from './database.ts';
import { isLocked, withLock } from './locks.ts';
import { append } from './log.ts';
import type { TransactionRow } from './projections.ts';

function signingLock(id: string): string {
  return `signing:${id}`;
}

/** Logs the request before the wallet sees it, and the wallet's answer after. Returns its id. */
export function recordSending(
  store: Store,
  transaction: TrackedTransaction,
  send: () => Promise<Hash>,
): Promise<string> {
  const id = randomId();
  return withLock(signingLock(id), async () => {
    await supersede(store, transaction);
    await append(store, { type: 'transaction.requested', id, transaction });
    const hash = await send().catch(async (error: unknown) => {
      const outcome: Outcome = { status: 'failed', failure: failureOf(error) };
      await append(store, { type: 'transaction.settled', id, outcome });
      throw error;
    });
    // It is on its way even if this cannot be written, and its nonce is enough to find it.
    const sent = { type: 'transaction.sent', id, hash, nonce: transaction.nonce } as const;
    await append(store, sent).catch(console.warn);
    return id;
  });
}

/** The node offered this nonce again, so it never got the last. Two rows would share one receipt. */
async function supersede(store: Store, { from, nonce }: TrackedTransaction): Promise<void> {
  for (const row of await openTransactions(store)) {
    if (!row.direct || row.from !== from || row.nonce !== nonce) continue;
    await settle(store, row, { status: 'failed', failure: { reason: 'lost' } });
  }
}

/** Whether some open tab still waits for the wallet's answer. The lock dies with its tab. */
export function isBeingSigned(id: string): Promise<boolean> {
  return isLocked(signingLock(id));
}

export function openTransactions(store: Store): Promise<TransactionRow[]> {
  return store.transactions.where({ status: 'open' }).sortBy('at');
}

/** True for the one caller that settles it, and only if it is still as that caller saw it. */
export function settle(store: Store, seen: TransactionRow, outcome: Outcome): Promise<boolean> {
  return store.atomically(async () => {
    const row = await store.transactions.get(seen.id);
    if (row?.status !== 'open' || row.hash !== seen.hash) return false;
    await append(store, { type: 'transaction.settled', id: seen.id, outcome });
    return true;
  });
}
