import { expect, test, vi } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { signInMachine } from '#machines/sign-in.ts';

const CHOOSE = { type: 'CHOOSE', choice: { kind: 'practice' } } as const;

function start() {
  const connect = vi.fn(async () => ({ address: '0xa' }));
  const logIn = vi.fn(async () => {});
  const actors = { connect: fromPromise(connect), logIn: fromPromise(logIn) };
  const actor = createActor(signInMachine.provide({ actors })).start();
  return { actor, connect, logIn, reach: (state) => waitFor(actor, (next) => next.matches(state)) };
}

test('a double click connects and signs once', async () => {
  const { actor, connect, logIn, reach } = start();
  actor.send(CHOOSE);
  actor.send(CHOOSE);
  await reach('signedIn');
  expect(connect).toHaveBeenCalledOnce();
  expect(logIn).toHaveBeenCalledOnce();
});

test('after a declined signature, another wallet can sign in', async () => {
  const { actor, connect, logIn, reach } = start();
  logIn.mockRejectedValueOnce(new Error('Declined'));
  actor.send(CHOOSE);
  expect((await reach('choosing')).context.problem.step).toBe('signing');
  connect.mockResolvedValueOnce({ address: '0xb' });
  actor.send(CHOOSE);
  await reach('signedIn');
  expect(logIn.mock.lastCall[0].input.address).toBe('0xb');
});

test('a wallet that answers after a cancel is not asked to sign', async () => {
  const { actor, connect, logIn, reach } = start();
  let answer: (signer) => void;
  connect.mockReturnValueOnce(new Promise((resolve) => (answer = resolve)));
  actor.send(CHOOSE);
  actor.send({ type: 'CANCEL' });
  actor.send(CHOOSE);
  answer({ address: '0xb' });
  await reach('signedIn');
  expect(logIn.mock.calls.map(([{ input }]) => input.address)).toEqual(['0xa']);
});

test('cancelling while signing aborts the login', async () => {
  const { actor, logIn, reach } = start();
  logIn.mockReturnValueOnce(new Promise(() => {}));
  actor.send(CHOOSE);
  await reach('signing');
  actor.send({ type: 'CANCEL' });
  expect(logIn.mock.lastCall[0].signal.aborted).toBe(true);
});
