import { expect } from 'vitest';
import { journeyMachine } from '#machines/journey.ts';
import { effectsOf, type Model } from '../support/walk.ts';

const STATE_OF = { attest: 'attesting', join: 'joining', create: 'creating', submit: 'submitting' };
const [input, ...alsoFrom] = [
  { name: 'attest', kind: 'backer' },
  { name: 'join' },
  { name: 'create' },
  { name: 'submit', projectId: 7 },
].flatMap((step) => [true, false].map((hasWallet) => ({ step, hasWallet })));

export const journey: Model = {
  machine: journeyMachine,
  input,
  alsoFrom,
  events: [
    ...['ATTESTED', 'NOT_ATTESTED', 'JOINED', 'NOT_JOINED', 'NEW_PROJECT'].map((type) => ({
      type,
    })),
    { type: 'WALLET', hasWallet: true },
    { type: 'WALLET', hasWallet: false },
  ],
  rules: {
    'the wanted step is shown, and only starting a project needs no wallet': {
      when: ({ to }) => !to.matches('done'),
      check({ to }) {
        const { step, hasWallet } = to.context;
        expect(to.value).toBe(
          hasWallet || step.name === 'create' ? STATE_OF[step.name] : 'linkingWallet',
        );
      },
    },
    'linking a wallet loses nothing of what was asked for': {
      when: ({ name }) => name === 'WALLET',
      check: ({ from, to }) => expect(to.context.step).toEqual(from.context.step),
    },
    'joining leads on only if submitting led to it, and otherwise closes': {
      when: ({ name, from }) => name === 'JOINED' && from.matches('joining'),
      check(step, earlier) {
        const isDetour =
          earlier.findLast(({ from }) => from.context.step.name !== 'join')?.name === 'NOT_JOINED';
        expect(step.to.value).toBe(isDetour ? 'submitting' : 'done');
        expect(effectsOf(step, 'close')).toHaveLength(isDetour ? 0 : 1);
      },
    },
  },
};
