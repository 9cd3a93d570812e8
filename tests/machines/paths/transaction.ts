import { expect } from 'vitest';
import { BP } from '#domain/points/staking.ts';
import { failureOf, TransactionError } from '#domain/points/transaction.ts';
import { transactionMachine } from '#machines/transaction.ts';
import { effectsOf, type Model } from '../support/walk.ts';

const stopped = (reason) => new TransactionError({ reason });

export const transaction: Model = {
  machine: transactionMachine,
  events: [
    { type: 'SUBMIT', call: { type: 'claim' } },
    { type: 'SUBMIT', call: { type: 'stake', kind: 0, target: '0xa', amount: BP, name: 'Ada' } },
    { type: 'SWITCH' },
    { type: 'EDIT' },
  ],
  outputs: {
    check: [async () => 'first', async () => 'second'],
    sign: ['first', 'second'],
    awaitOutcome: [{ status: 'confirmed' }, { status: 'failed', failure: { reason: 'dropped' } }],
  },
  errors: {
    check: [stopped('wrongNetwork'), stopped('noGas')],
    switchNetwork: [stopped('refused')],
    sign: [stopped('refused')],
  },
  rules: {
    'the wallet is asked to sign only what has just been checked': {
      when: () => true,
      check: (step) =>
        expect(effectsOf(step, 'sign')).toEqual(
          step.name === 'check done' ? [step.event.output] : [],
        ),
    },
    'a check follows a click, and is of the call last submitted': {
      when: (step) => effectsOf(step, 'check').length > 0,
      check(step) {
        expect(step.name).toBe('SUBMIT');
        expect(effectsOf(step, 'check')).toEqual([step.event.call]);
      },
    },
    'clicks do nothing while it is busy': {
      when: ({ from, event }) => from.hasTag('busy') && !event.type.startsWith('xstate.'),
      check: ({ from, to, effects }) =>
        expect([to.value, to.context, effects]).toEqual([from.value, from.context, []]),
    },
    'it waits for the transaction that was just signed': {
      when: ({ name }) => name === 'sign done',
      check: ({ event, effects }) =>
        expect(effects).toEqual([{ type: 'awaitOutcome', given: event.output }]),
    },
    'only a receipt confirms': {
      when: ({ to }) => to.matches('confirmed'),
      check: ({ name, event }) =>
        expect([name, event.output.status]).toEqual(['awaitOutcome done', 'confirmed']),
    },
    'a failure stops it, with the reason': {
      when: ({ event }) => Boolean(event.error ?? event.output?.failure),
      check({ to, event }) {
        expect(to.value).toBe('stopped');
        expect(to.context.failure).toEqual(event.output?.failure ?? failureOf(event.error));
      },
    },
    'an old failure is not shown once it moves on': {
      when: ({ to }) => !to.matches('stopped'),
      check: ({ to }) => expect(to.context.failure).toBeNull(),
    },
    'it switches network only from the wrong one': {
      when: ({ name }) => name === 'SWITCH',
      check(step) {
        const wrong = step.from.context.failure?.reason === 'wrongNetwork';
        expect(effectsOf(step, 'switchNetwork')).toHaveLength(wrong ? 1 : 0);
      },
    },
  },
};
