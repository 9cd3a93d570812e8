import { assign, fromPromise, setup } from 'xstate';
import { type Call, type Failure, failureOf, type Outcome } from '#domain/points/transaction.ts';
import { unprovided } from './unprovided.ts';

/** Hands a checked call to the wallet, and resolves with its id in the log. */
export type SendCall = () => Promise<string>;

interface TransactionContext {
  call: Call | null;
  send: SendCall | null;
  id: string;
  failure: Failure | null;
}

/** Any transaction of the person’s own. Only a receipt leads to `confirmed`. */
export const transactionMachine = setup({
  types: {
    context: {} as TransactionContext,
    events: {} as { type: 'SUBMIT'; call: Call } | { type: 'SWITCH' } | { type: 'EDIT' },
  },
  actors: {
    check: fromPromise<SendCall, Call>(unprovided),
    switchNetwork: fromPromise<void>(unprovided),
    sign: fromPromise<string, SendCall>(({ input: send }) => send()),
    awaitOutcome: fromPromise<Outcome, string>(unprovided),
  },
  actions: { fail: assign((_, { error }: { error: unknown }) => ({ failure: failureOf(error) })) },
  guards: {
    succeeded: (_, { status }: Outcome) => status === 'confirmed',
    onWrongNetwork: ({ context }) => context.failure?.reason === 'wrongNetwork',
  },
}).createMachine({
  id: 'transaction',
  context: { call: null, send: null, id: '', failure: null },
  initial: 'editing',
  states: {
    editing: {
      entry: assign({ failure: null }),
      on: {
        SUBMIT: { target: 'checking', actions: assign(({ event }) => ({ call: event.call })) },
      },
    },
    checking: {
      tags: 'busy',
      entry: assign({ id: '', failure: null }),
      invoke: {
        src: 'check',
        input: ({ context }) => context.call as Call,
        onDone: { target: 'signing', actions: assign({ send: ({ event }) => event.output }) },
        onError: { target: 'stopped', actions: { type: 'fail', params: ({ event }) => event } },
      },
    },
    switching: {
      tags: 'busy',
      entry: assign({ failure: null }),
      invoke: {
        src: 'switchNetwork',
        onDone: 'editing',
        onError: { target: 'stopped', actions: { type: 'fail', params: ({ event }) => event } },
      },
    },
    signing: {
      tags: 'busy',
      invoke: {
        src: 'sign',
        input: ({ context }) => context.send as SendCall,
        onDone: { target: 'pending', actions: assign({ id: ({ event }) => event.output }) },
        onError: { target: 'stopped', actions: { type: 'fail', params: ({ event }) => event } },
      },
    },
    pending: {
      tags: 'busy',
      invoke: {
        src: 'awaitOutcome',
        input: ({ context }) => context.id,
        onDone: [
          {
            guard: { type: 'succeeded', params: ({ event }) => event.output },
            target: 'confirmed',
          },
          {
            target: 'stopped',
            actions: assign({
              failure: ({ event }) => ('failure' in event.output ? event.output.failure : null),
            }),
          },
        ],
        onError: { target: 'stopped', actions: { type: 'fail', params: ({ event }) => event } },
      },
    },
    stopped: {
      on: {
        EDIT: 'editing',
        SWITCH: { guard: 'onWrongNetwork', target: 'switching' },
        SUBMIT: { target: 'checking', actions: assign(({ event }) => ({ call: event.call })) },
      },
    },
    confirmed: { type: 'final' },
  },
});
