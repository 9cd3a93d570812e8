import { expect } from 'vitest';
import { bringBackMachine } from '#machines/bring-back.ts';
import type { Model } from '../support/walk.ts';

export const bringBack: Model = {
  machine: bringBackMachine,
  events: [
    ...['CODE', 'FILE', 'BACK'].map((type) => ({ type })),
    { type: 'OPEN', way: { kind: 'passkey' } },
  ],
  rules: {
    'one way is tried at a time': {
      when: ({ name }) => name === 'OPEN',
      check: ({ from, event, effects }) =>
        expect(effects).toEqual(from.hasTag('busy') ? [] : [{ type: 'open', given: event.way }]),
    },
    'a refusal stays on its form, with its reason': {
      when: ({ name }) => name === 'open failed',
      check({ from, to, event }) {
        expect(Object.keys(to.value)).toEqual(Object.keys(from.value));
        expect(to.context.error).toBe(event.error);
      },
    },
    'a wallet is back only once it was opened': {
      when: ({ to }) => to.matches('back'),
      check: ({ name }) => expect(name).toBe('open done'),
    },
  },
};
