import { expect, test, vi } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { TransactionError } from '#domain/points/transaction.ts';
import { transactionMachine } from '#machines/transaction.ts';

const SUBMIT = { type: 'SUBMIT', call: { type: 'claim' } } as const;

function start(outcome) {
  const send = vi.fn(async () => 'id');
  const check = vi.fn(async () => send);
  const actors = {
    check: fromPromise(check),
    switchNetwork: fromPromise(async () => {}),
    awaitOutcome: fromPromise(async () => outcome),
  };
  const actor = createActor(transactionMachine.provide({ actors })).start();
  return { actor, send, check, rest: () => waitFor(actor, (next) => !next.hasTag('busy')) };
}

test('a double click signs once', async () => {
  const { actor, send, rest } = start({ status: 'confirmed' });
  actor.send(SUBMIT);
  actor.send(SUBMIT);
  expect((await rest()).value).toBe('confirmed');
  expect(send).toHaveBeenCalledOnce();
});

test('a hash is not success: the outcome decides', async () => {
  const { actor, rest } = start({ status: 'failed', failure: { reason: 'cancelled' } });
  actor.send(SUBMIT);
  expect(await rest()).toMatchObject({
    value: 'stopped',
    context: { failure: { reason: 'cancelled' } },
  });
  actor.send({ type: 'SWITCH' });
  expect(actor.getSnapshot().value).toBe('stopped');
});

test('a switch of network sends nothing by itself', async () => {
  const { actor, check, send, rest } = start({ status: 'confirmed' });
  check.mockRejectedValueOnce(new TransactionError({ reason: 'wrongNetwork' }));
  actor.send(SUBMIT);
  await rest();
  expect(send).not.toHaveBeenCalled();
  actor.send({ type: 'SWITCH' });
  expect(await rest()).toMatchObject({ value: 'editing', context: { failure: null } });
  expect(send).not.toHaveBeenCalled();
});
