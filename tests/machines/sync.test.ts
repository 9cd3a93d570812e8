import { expect, test, vi } from 'vitest';
import { createActor, fromPromise, SimulatedClock, waitFor } from 'xstate';
import { syncMachine } from '#machines/sync.ts';

function start({
  checkIn = vi.fn(async () => {}),
  drain = vi.fn(async () => ({ waiting: false })),
}) {
  const clock = new SimulatedClock();
  const actions = { reconnected: vi.fn(), handOver: vi.fn() };
  const actors = { checkIn: fromPromise(checkIn), drain: fromPromise(drain) };
  const actor = createActor(syncMachine.provide({ actors, actions }), {
    clock,
    input: { random: () => 1 },
  }).start();
  const reach = (state) => waitFor(actor, (next) => next.matches(state));
  return { actor, clock, reach, checkIn, drain, ...actions };
}

test('while changes wait it retries ever more slowly, up to 30 s apart', async () => {
  const { actor, clock, reach, handOver } = start({
    drain: vi.fn(async () => ({ waiting: true })),
  });
  for (const wait of [1000, 2000, 4000, 8000, 16_000, 30_000, 30_000]) {
    await reach('backingOff');
    clock.increment(wait - 1);
    expect(actor.getSnapshot().value).toBe('backingOff');
    clock.increment(1);
    expect(actor.getSnapshot().value).toBe('checkingIn');
  }
  expect(handOver).toHaveBeenCalled();
});

test('a failed check-in means offline; any answer then has it check in and drain at once', async () => {
  const { actor, reach, checkIn, drain, reconnected } = start({});
  await reach('idle');
  checkIn.mockRejectedValueOnce(new Error('No answer'));
  actor.send({ type: 'UNANSWERED' });
  expect((await reach('backingOff')).context.online).toBe(false);
  actor.send({ type: 'ANSWERED' });
  actor.send({ type: 'ANSWERED' });
  await reach('idle');
  expect(drain).toHaveBeenCalledTimes(2);
  expect(reconnected).toHaveBeenCalledOnce();
});

test('a change made during a drain gets a drain of its own', async () => {
  const { actor, reach, drain } = start({});
  await reach('idle');
  actor.send({ type: 'CHANGED' });
  actor.send({ type: 'CHANGED' });
  await reach('idle');
  expect(drain).toHaveBeenCalledTimes(3);
});
