import { assign, fromPromise, setup } from 'xstate';
import { SECOND } from '#domain/time.ts';
import { unprovided } from './unprovided.ts';

const FIRST_RETRY = SECOND;
const LAST_RETRY = 30 * SECOND;

interface SyncContext {
  random: () => number;
  /** Whether the last check-in was answered; the browser's own flag can be wrong. */
  online: boolean;
  attempts: number;
}

type SyncEvent =
  /** Some other request got an answer, or none. Either is only a reason to check. */
  | { type: 'ANSWERED' }
  | { type: 'UNANSWERED' }
  /** The device woke, the tab came back, or the login may have changed. */
  | { type: 'WAKE' }
  | { type: 'CHANGED' };

/**
 * Knows whether the server can be reached, and decides when the outbox is drained.
 * No failure of its own requests leads to another without the back-off in between.
 */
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
  guards: {
    offline: ({ context }) => !context.online,
    online: ({ context }) => context.online,
    changesWait: (_, { waiting }: { waiting: boolean }) => waiting,
  },
  delays: {
    backOff: ({ context }) =>
      Math.min(LAST_RETRY, FIRST_RETRY * 2 ** context.attempts) * (0.5 + context.random() / 2),
  },
}).createMachine({
  id: 'sync',
  context: ({ input }) => ({ ...input, online: true, attempts: 0 }),
  initial: 'checkingIn',
  on: { WAKE: { target: '.checkingIn' } },
  states: {
    checkingIn: {
      invoke: {
        src: 'checkIn',
        onDone: [
          {
            guard: 'offline',
            target: 'draining',
            actions: [assign({ online: true }), 'reconnected'],
          },
          { target: 'draining' },
        ],
        onError: { target: 'backingOff', actions: assign({ online: false }) },
      },
    },
    draining: {
      // Drains may overlap, so a slow upload does not keep a new like waiting.
      on: { CHANGED: { target: 'draining', reenter: true } },
      invoke: {
        src: 'drain',
        onDone: [
          {
            guard: { type: 'changesWait', params: ({ event }) => event.output },
            target: 'backingOff',
          },
          { target: 'idle' },
        ],
        onError: 'backingOff',
      },
    },
    idle: {
      entry: assign({ attempts: 0 }),
      on: { CHANGED: 'draining', UNANSWERED: 'checkingIn' },
    },
    backingOff: {
      entry: 'handOver',
      on: {
        CHANGED: { guard: 'online', target: 'draining' },
        ANSWERED: { guard: 'offline', target: 'checkingIn' },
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
