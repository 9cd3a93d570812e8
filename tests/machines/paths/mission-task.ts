import { expect } from 'vitest';
import { missionTaskMachine } from '#machines/mission-task.ts';
import { effectsOf, type Model } from '../support/walk.ts';

export const missionTask: Model = {
  machine: missionTaskMachine,
  input: { completed: false, locked: false },
  events: [
    { type: 'REFRESH' },
    ...[false, true].flatMap((completed) =>
      [false, true].map((locked) => ({ type: 'LISTED', facts: { completed, locked } })),
    ),
  ],
  outputs: { check: [{ completed: false }, { completed: true }] },
  rules: {
    'a click checks once, unless the mission is claimed or expired': {
      when: ({ name }) => name === 'REFRESH',
      check(step) {
        const idle = !step.from.context.locked && !step.from.matches('refreshing');
        expect(effectsOf(step, 'check')).toHaveLength(idle ? 1 : 0);
      },
    },
    'it is completed only if the server last said so': {
      when: ({ to }) => to.matches('completed'),
      check(step, earlier) {
        const { event } = [...earlier, step].findLast(({ event }) => event.facts ?? event.output);
        expect((event.facts ?? event.output).completed).toBe(true);
      },
    },
    'a failed refresh is logged, and changes nothing': {
      when: ({ name }) => name === 'check failed',
      check({ from, to, event, effects }) {
        expect(effects).toEqual([{ type: 'log', given: { error: event.error } }]);
        expect(to.context).toEqual(from.context);
      },
    },
  },
};
