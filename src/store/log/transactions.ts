import type { Hash, Outcome, TrackedTransaction } from '#domain/points/transaction.ts';
import { failureOf, isInDoubt } from '#domain/points/transaction.ts';
import { randomId, type Store } from '../database/database.ts';
import { isLocked, withLock } from '../database/locks.ts';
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

/** Whether some open tab still waits for the wallet's answer. The lock dies with its tab. */
export function isBeingSigned(id: string): Promise<boolean> {
  return isLocked(signingLock(id));
}

export function openTransactions(store: Store): Promise<TransactionRow[]> {
  return store.transactions.where({ status: 'open' }).sortBy('at');
}

/** Those that are open or in doubt. */
export function followedTransactions(store: Store): Promise<TransactionRow[]> {
  return store.transactions.filter(({ outcome }) => !outcome || isInDoubt(outcome)).sortBy('at');
}

/**
 * Settles a row that is still as the caller saw it. True if that is news: of two tries with one
 * nonce, both may end as the same transaction.
 */
export function settle(store: Store, seen: TransactionRow, outcome: Outcome): Promise<boolean> {
  return store.atomically(async () => {
    const rows = await store.transactions.toArray();
    const row = rows.find(({ id }) => id === seen.id);
    if (!row || row.hash !== seen.hash || endOf(row.outcome) !== endOf(seen.outcome)) return false;
    if (endOf(row.outcome) === endOf(outcome)) return false;
    await append(store, { type: 'transaction.settled', id: seen.id, outcome });
    return (
      outcome.status === 'failed' || rows.every((other) => endOf(other.outcome) !== outcome.hash)
    );
  });
}

function endOf(outcome: Outcome | null): string | undefined {
  return outcome?.status === 'confirmed' ? outcome.hash : outcome?.failure.reason;
}
