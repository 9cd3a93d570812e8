import { expect, test, vi } from 'vitest';
import { createActor, fromPromise, SimulatedClock, waitFor } from 'xstate';
import { DAY, HOUR, SECOND } from '#domain/time.ts';
import { faucetMachine } from '#machines/faucet.ts';

function start(draw = vi.fn(async () => ({ unlockAt: DAY }))) {
  const timers = new SimulatedClock();
  const slept = { ms: 0 };
  const actions = { announceSent: vi.fn(), announceFailure: vi.fn() };
  const actor = createActor(
    faucetMachine.provide({ actors: { draw: fromPromise(draw) }, actions }),
    { clock: timers, input: { clock: () => timers.now() + slept.ms } },
  ).start();
  return { actor, timers, slept, draw, ...actions, state: () => actor.getSnapshot() };
}

test('a send starts the countdown, and a second click sends nothing', async () => {
  const { actor, draw, announceSent, state } = start();
  actor.send({ type: 'HISTORY', unlockAt: 0 });
  actor.send({ type: 'SEND' });
  actor.send({ type: 'SEND' });
  await waitFor(actor, (next) => next.matches('countingDown'));
  actor.send({ type: 'SEND' });
  expect(state().context.remaining).toBe(DAY);
  expect(draw).toHaveBeenCalledOnce();
  expect(announceSent).toHaveBeenCalledOnce();
});

test('a send that fails starts no countdown', async () => {
  const { actor, announceFailure } = start(vi.fn(() => Promise.reject(new Error('No'))));
  actor.send({ type: 'HISTORY', unlockAt: 0 });
  actor.send({ type: 'SEND' });
  await waitFor(actor, (next) => next.matches('ready'));
  expect(announceFailure).toHaveBeenCalledOnce();
});

test('the countdown catches up after a sleep, and ends at zero', () => {
  const { actor, timers, slept, state } = start();
  actor.send({ type: 'HISTORY', unlockAt: HOUR + 2 * SECOND });
  slept.ms = HOUR;
  timers.increment(SECOND);
  expect(state()).toMatchObject({ value: 'countingDown', context: { remaining: SECOND } });
  timers.increment(SECOND);
  expect(state().value).toBe('ready');
});

test('a payout that later fails unlocks the button', () => {
  const { actor, state } = start();
  actor.send({ type: 'HISTORY', unlockAt: DAY });
  actor.send({ type: 'HISTORY', unlockAt: 0 });
  expect(state().value).toBe('ready');
});
