import { expect } from 'vitest';
import { likeMachine } from '#machines/like.ts';
import { effectsOf, type Model } from '../support/walk.ts';

const MIRROR = { none: 'synced', waiting: 'waiting', refused: 'rolledBack' };

export const like: Model = {
  machine: likeMachine,
  events: [
    ...[true, false].map((liked) => ({ type: 'CLICK', liked })),
    ...Object.keys(MIRROR).map((holds) => ({ type: 'OUTBOX', holds })),
  ],
  rules: {
    'a click in any state is logged at once, and nothing else is': {
      when: () => true,
      check(step) {
        const clicks = step.name === 'CLICK' ? [{ liked: step.event.liked }] : [];
        expect(effectsOf(step, 'appendIntent')).toEqual(clicks);
      },
    },
    'the drain is woken when the debounce ends, and only then': {
      when: () => true,
      check: (step) =>
        expect(effectsOf(step, 'wakeDrain')).toHaveLength(step.name === 'after 500 ms' ? 1 : 0),
    },
    'a click starts the debounce, and news of the outbox cannot cut it short': {
      when: ({ name, from }) =>
        name === 'CLICK' || (name === 'OUTBOX' && from.matches('debouncing')),
      check: ({ to }) => expect(to.value).toBe('debouncing'),
    },
    'at rest it mirrors the latest news, and a click counts as waiting': {
      when: ({ to }) => !to.matches('debouncing'),
      check(step, earlier) {
        const { event } = [...earlier, step].findLast(({ name }) => !name.startsWith('after'));
        expect(step.to.value).toBe(event.type === 'CLICK' ? 'waiting' : MIRROR[event.holds]);
      },
    },
  },
};
