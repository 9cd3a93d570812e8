import { expect, test, vi } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { likeMachine } from '#machines/like.ts';

function start() {
  const clock = new SimulatedClock();
  const logged = [];
  const wakeDrain = vi.fn();
  const actions = { appendIntent: (_, { liked }) => logged.push(liked), wakeDrain };
  const actor = createActor(likeMachine.provide({ actions }), { clock }).start();
  return {
    clock,
    logged,
    wakeDrain,
    click: (liked) => actor.send({ type: 'CLICK', liked }),
    outbox: (holds) => actor.send({ type: 'OUTBOX', holds }),
    state: () => actor.getSnapshot().value,
  };
}

test('each click is logged at once', () => {
  const { click, logged, wakeDrain } = start();
  click(true);
  expect(logged).toEqual([true]);
  click(false);
  expect(logged).toEqual([true, false]);
  expect(wakeDrain).not.toHaveBeenCalled();
});

test('a burst of clicks wakes the drain once, 500 ms after the last', () => {
  const { click, clock, wakeDrain, state } = start();
  for (const liked of [true, false, true]) {
    click(liked);
    clock.increment(499);
  }
  expect(wakeDrain).not.toHaveBeenCalled();
  clock.increment(1);
  expect(wakeDrain).toHaveBeenCalledOnce();
  clock.increment(60_000);
  expect(wakeDrain).toHaveBeenCalledOnce();
  expect(state()).toBe('waiting');
});

test('news of the outbox does not delay the wake', () => {
  const { click, clock, outbox, wakeDrain } = start();
  click(true);
  clock.increment(400);
  outbox('waiting');
  clock.increment(100);
  expect(wakeDrain).toHaveBeenCalledOnce();
});

test('a refusal rolls back without logging anything, and the next click tries again', () => {
  const { click, clock, outbox, logged, state } = start();
  click(true);
  clock.increment(500);
  outbox('refused');
  expect([state(), logged]).toEqual(['rolledBack', [true]]);
  click(true);
  clock.increment(500);
  expect([state(), logged]).toEqual(['waiting', [true, true]]);
  outbox('none');
  expect(state()).toBe('synced');
});
