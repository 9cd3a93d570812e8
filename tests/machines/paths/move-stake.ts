import { expect } from 'vitest';
import { moveStakeMachine } from '#machines/move-stake.ts';
import { effectsOf, type Model } from '../support/walk.ts';

const moveOf = (amount: bigint) => ({ id: 'one', from: {}, to: {}, amount });

export const moveStake: Model = {
  machine: moveStakeMachine,
  input: { halfway: null },
  alsoFrom: [{ halfway: moveOf(3n) }],
  events: [
    { type: 'MOVE', move: moveOf(1n) },
    { type: 'MOVE', move: moveOf(2n) },
    ...['STAKE', 'LEAVE', 'UNSTAKED', 'STAKED', 'STOPPED'].map((type) => ({ type })),
  ],
  rules: {
    'it unstakes only on a click, and never once an unstake is confirmed': {
      when: () => true,
      check: (step) =>
        expect(effectsOf(step, 'unstake')).toEqual(
          step.name === 'MOVE' && step.from.matches('choosing') ? [step.event.move] : [],
        ),
    },
    'it stakes on a click, or at the end of an unbroken unstake, and what was unstaked': {
      when: (step) => effectsOf(step, 'stake').length > 0,
      check(step) {
        expect(['halfway: STAKE', 'unstaking: UNSTAKED']).toContain(
          `${step.from.value}: ${step.name}`,
        );
        expect(effectsOf(step, 'stake')).toEqual([step.from.context.move]);
      },
    },
    'a transaction that stops is not tried again unasked': {
      when: ({ name }) => name === 'STOPPED',
      check: ({ effects }) => expect(effects).toEqual([]),
    },
    'it is over only once it is staked, or left halfway': {
      when: ({ to }) => to.matches('over'),
      check(step) {
        expect(['STAKED', 'LEAVE']).toContain(step.name);
        expect(effectsOf(step, 'leave')).toHaveLength(Number(step.name === 'LEAVE'));
        expect(effectsOf(step, 'finish')).toHaveLength(1);
      },
    },
  },
};
