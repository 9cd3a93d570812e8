import { expect, test } from 'vitest';
import { append, replay } from '#src/store/log/log.ts';
import { halfwayMoves, leaveMove } from '#src/store/log/moves.ts';
import { newStore } from './support/store.ts';

const pool = { kind: 0, target: '0xa', name: 'Ada' };
const move = { id: 'move', from: pool, to: { ...pool, target: '0xb' }, amount: 5n };

/** Each step is a call's type and how it ended, if it has. */
async function storeAfter(steps: string[]) {
  const store = newStore('scout');
  for (const [at, step] of steps.entries()) {
    const [id, [type, end]] = [String(at), step.split(' ')];
    const transaction = { call: { type, ...pool, amount: 5n, move }, hash: null };
    await append(store, { type: 'transaction.requested', id, transaction });
    const outcome =
      end === 'confirmed' ? { status: end } : { status: 'failed', failure: { reason: end } };
    if (end) await append(store, { type: 'transaction.settled', id, outcome });
  }
  return store;
}

test.each([
  [['unstake'], 0],
  [['unstake refused'], 0],
  [['unstake lost'], 0],
  [['unstake confirmed'], 1],
  [['unstake confirmed', 'unstake confirmed'], 1],
  [['unstake confirmed', 'stake refused'], 1],
  [['unstake confirmed', 'stake'], 0],
  [['unstake confirmed', 'stake dropped'], 0],
  [['unstake confirmed', 'stake refused', 'stake confirmed'], 0],
])('after %j, %i move is offered to be finished', async (steps, count) => {
  expect(await halfwayMoves(await storeAfter(steps))).toEqual(Array(count).fill(move));
});

test('a move that was left stays left, also when the log is replayed', async () => {
  const store = await storeAfter(['unstake confirmed']);
  await leaveMove(store, move);
  await replay(store);
  expect(await halfwayMoves(store)).toEqual([]);
});
