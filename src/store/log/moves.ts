// How far each move of a stake has got is read from its transactions, so no crash can come between
// a transaction and the note of it.
import { isInDoubt, type Move } from '#domain/points/transaction.ts';
import type { Store } from '../database/database.ts';
import { append } from './log.ts';
import type { TransactionRow } from './projections.ts';

const moveOf = ({ call }: TransactionRow): Move | undefined =>
  'move' in call ? call.move : undefined;

/** The moves whose unstake is confirmed, and that have no stake which has counted or still may. */
export async function halfwayMoves(store: Store): Promise<Move[]> {
  const rows = await store.transactions.toCollection().sortBy('at');
  const halfway = new Map<string, Move>();
  const over = new Set<string>();
  for (const row of rows) {
    const move = moveOf(row);
    if (!move) continue;
    const { call, outcome, isMoveLeft } = row;
    const mayCount = outcome?.status !== 'failed' || isInDoubt(outcome);
    if (isMoveLeft || (call.type === 'stake' && mayCount)) over.add(move.id);
    else if (outcome?.status === 'confirmed') halfway.set(move.id, move);
  }
  return [...halfway.values()].filter(({ id }) => !over.has(id));
}

export function leaveMove(store: Store, move: Move): Promise<void> {
  return store.atomically(async () => {
    const own = store.transactions.filter((row) => moveOf(row)?.id === move.id);
    for (const id of await own.primaryKeys())
      await append(store, { type: 'transaction.moveLeft', id });
  });
}
