import { expect } from 'vitest';
import { attestationMachine } from '#machines/attestation.ts';
import { effectsOf, type Model } from '../support/walk.ts';

const STATE_OF = { none: 'ready', pending: 'relaying', failed: 'relayFailed', done: 'ready' };
const statuses = Object.keys(STATE_OF);

export const attestation: Model = {
  machine: attestationMachine,
  input: { status: 'none' },
  alsoFrom: [{ status: 'pending' }],
  events: [
    { type: 'CLAIM' },
    { type: 'PAY' },
    ...statuses.map((status) => ({ type: 'RELAY', status })),
  ],
  outputs: { askForRelay: statuses, askForPermit: [{ type: 'attest' }, null] },
  rules: {
    'a claim takes a click, and never starts beside another': {
      when: ({ effects }) => effects.some(({ type }) => type.startsWith('ask')),
      check({ name, from, to, effects }) {
        expect(effects.map(({ type }) => type)).toEqual([
          { CLAIM: 'askForRelay', PAY: 'askForPermit' }[name],
        ]);
        expect(from.value).toBeOneOf(['ready', 'relayFailed']);
        expect(to.context.error).toBeNull();
      },
    },
    'between requests it shows the server’s last word': {
      when: ({ to }) => !to.value.startsWith('asking'),
      check(step, earlier) {
        const word = [...earlier, step].findLast(({ name }) =>
          ['RELAY', 'askForRelay done'].includes(name),
        )?.event;
        expect(step.to.value).toBe(
          STATE_OF[word?.status ?? word?.output ?? step.from.context.status],
        );
      },
    },
    'the wallet is asked to pay only with a permit': {
      when: () => true,
      check(step) {
        const permit = step.name === 'askForPermit done' && step.event.output;
        expect(effectsOf(step, 'pay')).toEqual(permit ? [permit] : []);
      },
    },
    'a failed request keeps its cause': {
      when: ({ name }) => name.endsWith('failed'),
      check: ({ to, event }) => expect(to.context.error).toBe(event.error),
    },
  },
};
