import { expect } from 'vitest';
import { DAY, HOUR } from '#domain/time.ts';
import { faucetMachine } from '#machines/faucet.ts';
import { effectsOf, type Model } from '../support/walk.ts';

const NOW = HOUR;

export const faucet: Model = {
  machine: faucetMachine,
  input: { clock: () => NOW },
  events: [
    { type: 'SEND' },
    ...[0, NOW, NOW + 1].map((unlockAt) => ({ type: 'HISTORY', unlockAt })),
  ],
  outputs: { draw: [{ unlockAt: NOW + DAY }] },
  rules: {
    'only a click on the ready button draws': {
      when: () => true,
      check(step) {
        const clicked = step.name === 'SEND' && step.from.matches('ready');
        expect(effectsOf(step, 'draw')).toHaveLength(clicked ? 1 : 0);
      },
    },
    'it is ready only once the server has said so': {
      when: ({ to }) => to.matches('ready'),
      check(step, earlier) {
        const told = [...earlier, step].findLast(({ name }) => name === 'HISTORY');
        expect(told.event.unlockAt).toBeLessThanOrEqual(NOW);
      },
    },
    'the countdown shows the time left': {
      when: ({ to }) => to.matches('countingDown'),
      check({ to: { context } }) {
        expect(context.remaining).toBe(context.unlockAt - NOW);
        expect(context.remaining).toBeGreaterThan(0);
      },
    },
    'nothing interrupts a send': {
      when: ({ from, name }) => from.matches('sending') && !name.startsWith('draw'),
      check: ({ to }) => expect(to.value).toBe('sending'),
    },
    'a send is announced once, and locks for as long as the server says': {
      when: ({ name }) => name === 'draw done',
      check({ to, effects }) {
        expect(effects).toEqual([{ type: 'announceSent' }]);
        expect(to).toMatchObject({ value: 'countingDown', context: { remaining: DAY } });
      },
    },
    'a failure is announced once, and adds no wait': {
      when: ({ name }) => name === 'draw failed',
      check({ from, to, event, effects }) {
        expect(effects).toEqual([{ type: 'announceFailure', given: { error: event.error } }]);
        expect(to.value).toBe(from.context.unlockAt > NOW ? 'countingDown' : 'ready');
      },
    },
  },
};
