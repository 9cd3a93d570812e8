import { expect } from 'vitest';
import { joinMachine } from '#machines/join.ts';
import { effectsOf, type Model } from '../support/walk.ts';

export const join: Model = {
  machine: joinMachine,
  events: [{ type: 'NEXT' }, { type: 'RECHECK' }],
  outputs: {
    ask: [
      { eligible: false, joined: false },
      { eligible: true, joined: false },
      { eligible: true, joined: true },
    ],
  },
  rules: {
    'it joins only on Next, once the server has called the builder eligible': {
      when: (step) => effectsOf(step, 'join').length > 0,
      check({ name }, earlier) {
        expect(name).toBe('NEXT');
        expect(earlier.findLast((step) => step.name === 'ask done').event.output.eligible).toBe(
          true,
        );
      },
    },
    'only the server’s word counts as joined, and ends the saved flow': {
      when: ({ to }) => to.matches('joined'),
      check(step) {
        expect(step.name === 'join done' || step.event.output.joined).toBe(true);
        expect(effectsOf(step, 'forget')).toHaveLength(1);
      },
    },
    'a failed join asks what happened before it says anything': {
      when: ({ name }) => name === 'join failed',
      check: ({ effects }) => expect(effects.map(({ type }) => type)).toEqual(['ask']),
    },
    'a join that really failed is announced once, with its cause': {
      when: ({ to }) => ['confirming', 'unreachable', 'notEligible'].includes(to.value),
      check(step) {
        const { refusal } = step.from.context;
        expect(effectsOf(step, 'announceFailure')).toEqual(refusal ? [{ error: refusal }] : []);
        expect(step.to.context.refusal).toBeNull();
      },
    },
  },
};
