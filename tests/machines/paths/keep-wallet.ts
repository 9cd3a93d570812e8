import { expect } from 'vitest';
import { keepWalletMachine } from '#machines/keep-wallet.ts';
import { effectsOf, type Model } from '../support/walk.ts';

const code = '0123456789AB';
const RIGHT = { type: 'CONFIRM', typed: 'o123-4567-89ab' };

export const keepWallet: Model = {
  machine: keepWalletMachine,
  input: { code },
  events: [
    ...['PASSKEY', 'CODE', 'FILE', 'SAVED', 'CHECKED', 'RETRY', 'BACK'].map((type) => ({ type })),
    RIGHT,
    { type: 'CONFIRM', typed: '0123-4567-89AC' },
  ],
  outputs: { makePasskey: ['from the passkey'] },
  rules: {
    'only a passkey that answered, or a code that was typed back, is stored with': {
      when: ({ name }) => name !== 'RETRY',
      check(step) {
        const isConfirmed = step.from.matches('confirmingCode') && step.event.typed === RIGHT.typed;
        const fromPasskey = step.name === 'makePasskey done' ? [step.event.output] : [];
        expect(effectsOf(step, 'store')).toEqual(isConfirmed ? [code] : fromPasskey);
      },
    },
    'trying again makes no second passkey or code': {
      when: ({ name, from }) => name === 'RETRY' && from.matches('notStored'),
      check: ({ from, effects }) =>
        expect(effects).toEqual([{ type: 'store', given: from.context.secret }]),
    },
    'it is kept only once the server has it, or the file was handed back': {
      when: ({ to }) => to.matches('kept'),
      check(step) {
        expect(['storing: store done', 'backingUp: CHECKED']).toContain(
          `${step.from.value}: ${step.name}`,
        );
        expect(effectsOf(step, 'finish')).toHaveLength(1);
      },
    },
    'a failure is shown': {
      when: ({ name }) => name.endsWith('failed'),
      check: ({ to, event }) => expect(to.context.error).toBe(event.error),
    },
  },
};
