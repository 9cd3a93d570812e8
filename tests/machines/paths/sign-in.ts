import { expect } from 'vitest';
import { signInMachine } from '#machines/sign-in.ts';
import { effectsOf, type Model } from '../support/walk.ts';

export const signIn: Model = {
  machine: signInMachine,
  events: [
    { type: 'CHOOSE', choice: { kind: 'practice' } },
    { type: 'CHOOSE', choice: { kind: 'injected', id: 'test.wallet' } },
    { type: 'CANCEL' },
  ],
  outputs: { connect: [{ address: '0xa' }, { address: '0xb' }] },
  rules: {
    'the chosen wallet is connected, and never two at once': {
      when: ({ name }) => name === 'CHOOSE',
      check: ({ from, event, effects }) =>
        expect(effects).toEqual(
          from.matches('choosing') ? [{ type: 'connect', given: event.choice }] : [],
        ),
    },
    'only the wallet that has just connected is asked to sign': {
      when: () => true,
      check: (step) =>
        expect(effectsOf(step, 'logIn')).toEqual(
          step.name === 'connect done' ? [step.event.output] : [],
        ),
    },
    'nobody is signed in without choosing, connecting and logging in': {
      when: ({ to }) => to.matches('signedIn'),
      check(step, earlier) {
        const names = [...earlier.slice(-2), step].map(({ name }) => name);
        expect(names).toEqual(['CHOOSE', 'connect done', 'logIn done']);
        expect(step.to.status).toBe('done');
      },
    },
    'a failure returns to the choice, and names its step': {
      when: ({ name }) => name.endsWith('failed'),
      check({ from, to, event }) {
        expect(to.value).toBe('choosing');
        expect(to.context.problem).toEqual({ step: from.value, error: event.error });
      },
    },
    'a new attempt clears the last problem': {
      when: ({ to }) => !to.matches('choosing'),
      check: ({ to }) => expect(to.context.problem).toBeNull(),
    },
    'cancelling is not a problem': {
      when: ({ name, from }) => name === 'CANCEL' && !from.matches('choosing'),
      check: ({ to }) =>
        expect(to).toMatchObject({ value: 'choosing', context: { problem: null } }),
    },
  },
};
