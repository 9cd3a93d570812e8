import { assign, fromPromise, setup } from 'xstate';
import { SECOND } from '../domain/time.ts';
import { unprovided } from './unprovided.ts';

const FIRST_RETRY = SECOND;
const LAST_RETRY = 30 * SECOND;

interface SyncContext {
  random: () => number;
  /** From the results of requests; the browser's own flag can be wrong. */
  online: boolean;
  attempts: number;
  /** A change came in while draining. */
  dirty: boolean;
}

type SyncEvent =
  | { type: 'ANSWERED' }
  | { type: 'UNANSWERED' }
  /** The device woke, the tab came back, or the login may have changed. */
  | { type: 'WAKE' }
  | { type: 'CHANGED' };

/** Knows whether the server can be reached, and decides when the outbox is drained. */
export const syncMachine = setup({
  types: {
    input: {} as Pick<SyncContext, 'random'>,
    context: {} as SyncContext,
    events: {} as SyncEvent,
  },
  actors: {
    checkIn: fromPromise<void>(unprovided),
    drain: fromPromise<{ waiting: boolean }>(unprovided),
  },
  actions: { reconnected: unprovided, handOver: unprovided },
  guards: { offline: ({ context }) => !context.online },
  delays: {
    backOff: ({ context }) =>
      Math.min(LAST_RETRY, FIRST_RETRY * 2 ** context.attempts) * (0.5 + context.random() / 2),
  },
}).createMachine({
  id: 'sync',
  context: ({ input }) => ({ ...input, online: true, attempts: 0, dirty: false }),
  initial: 'checkingIn',
  on: {
    ANSWERED: { guard: 'offline', actions: [assign({ online: true }), 'reconnected'] },
    UNANSWERED: { actions: assign({ online: false }) },
    WAKE: { target: '.checkingIn' },
  },
  states: {
    checkingIn: { invoke: { src: 'checkIn', onDone: 'draining', onError: 'backingOff' } },
    draining: {
      entry: assign({ dirty: false }),
      on: { CHANGED: { actions: assign({ dirty: true }) } },
      invoke: {
        src: 'drain',
        onDone: [
          { guard: ({ context }) => context.dirty, target: 'draining', reenter: true },
          { guard: ({ event }) => event.output.waiting, target: 'backingOff' },
          { target: 'idle' },
        ],
        onError: 'backingOff',
      },
    },
    idle: {
      entry: assign({ attempts: 0 }),
      always: { guard: 'offline', target: 'backingOff' },
      on: { CHANGED: 'draining' },
    },
    backingOff: {
      entry: 'handOver',
      on: {
        CHANGED: 'draining',
        ANSWERED: {
          guard: 'offline',
          target: 'draining',
          actions: [assign({ online: true }), 'reconnected'],
        },
      },
      after: {
        backOff: {
          target: 'checkingIn',
          actions: assign({ attempts: ({ context }) => context.attempts + 1 }),
        },
      },
    },
  },
});
