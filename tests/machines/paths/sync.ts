import { expect } from 'vitest';
import { syncMachine } from '#machines/sync.ts';
import { effectsOf, type Model } from '../support/walk.ts';

export const sync: Model = {
  machine: syncMachine,
  input: { random: () => 1 },
  events: ['ANSWERED', 'UNANSWERED', 'WAKE', 'CHANGED'].map((type) => ({ type })),
  outputs: { drain: [{ waiting: false }, { waiting: true }] },
  fold: (context) => ({ ...context, attempts: Math.min(context.attempts, 2) }),
  rules: {
    'it rests only when online, after a drain that left nothing and missed no change': {
      when: ({ from, to }) => to.matches('idle') && !from.matches('idle'),
      check({ name, event, to }, earlier) {
        expect([name, event.output]).toEqual(['drain done', { waiting: false }]);
        expect(to.context).toMatchObject({ online: true, attempts: 0 });
        const started = earlier.findLastIndex((step) => effectsOf(step, 'drain').length > 0);
        expect(earlier.slice(started + 1).map((step) => step.name)).not.toContain('CHANGED');
      },
    },
    'it never rests while offline': {
      when: ({ to }) => !to.context.online,
      check: ({ to }) => expect(to.value).not.toBe('idle'),
    },
    'a change starts a drain, unless it is offline or about to drain anyway': {
      when: ({ name }) => name === 'CHANGED',
      check(step) {
        const waits = step.from.matches('checkingIn') || !step.from.context.online;
        expect(effectsOf(step, 'drain')).toHaveLength(waits ? 0 : 1);
      },
    },
    'being online follows the last check-in': {
      when: () => true,
      check(step, earlier) {
        const last = [...earlier, step].findLast(({ name }) => name.startsWith('checkIn'));
        expect(step.to.context.online).toBe(last?.name !== 'checkIn failed');
      },
    },
    'an unanswered request is checked only from rest, so its own failures cannot loop': {
      when: ({ name }) => name === 'UNANSWERED',
      check: ({ from, effects }) =>
        expect(effects).toEqual(from.matches('idle') ? [{ type: 'checkIn' }] : []),
    },
    'coming back is announced once': {
      when: () => true,
      check(step) {
        const back = step.to.context.online && !step.from.context.online;
        expect(effectsOf(step, 'reconnected')).toHaveLength(back ? 1 : 0);
      },
    },
    'a failure backs off, and hands the outbox to the worker': {
      when: ({ name }) => name.endsWith('failed'),
      check({ to, effects }) {
        expect(to.value).toBe('backingOff');
        expect(effects).toEqual([{ type: 'handOver' }]);
      },
    },
    'an answer such as a 503 does not cut the back-off short': {
      when: ({ name, from }) =>
        name === 'ANSWERED' && from.matches('backingOff') && from.context.online,
      check: ({ to, effects }) => expect([to.value, effects]).toEqual(['backingOff', []]),
    },
    'a wake or a retry asks who is signed in before it drains': {
      when: ({ name }) => name === 'WAKE' || name === 'after backOff',
      check: ({ effects }) => expect(effects).toEqual([{ type: 'checkIn' }]),
    },
  },
};
