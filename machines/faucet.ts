import { assign, fromPromise, setup } from 'xstate';
import { SECOND } from '#domain/time.ts';
import { unprovided } from './unprovided.ts';

interface FaucetContext {
  /** The server's time. Each tick asks it again, so a sleep cannot slow the countdown. */
  clock: () => number;
  unlockAt: number;
  remaining: number;
}

export const faucetMachine = setup({
  types: {
    input: {} as Pick<FaucetContext, 'clock'>,
    context: {} as FaucetContext,
    events: {} as { type: 'SEND' } | { type: 'HISTORY'; unlockAt: number },
  },
  actors: { draw: fromPromise<{ unlockAt: number }>(unprovided) },
  actions: {
    announceSent: unprovided,
    announceFailure: (_, _params: { error: unknown }) => unprovided(),
    tick: assign({ remaining: ({ context }) => Math.max(0, context.unlockAt - context.clock()) }),
  },
  guards: { locked: ({ context }) => context.remaining > 0 },
  delays: { nextSecond: ({ context }) => context.remaining % SECOND || SECOND },
}).createMachine({
  id: 'faucet',
  context: ({ input }) => ({ ...input, unlockAt: 0, remaining: 0 }),
  initial: 'unknown',
  on: {
    HISTORY: { target: '.deciding', actions: assign({ unlockAt: ({ event }) => event.unlockAt }) },
  },
  states: {
    unknown: {},
    deciding: {
      entry: 'tick',
      always: [{ guard: 'locked', target: 'countingDown' }, { target: 'ready' }],
    },
    ready: { on: { SEND: 'sending' } },
    sending: {
      on: { HISTORY: { actions: assign({ unlockAt: ({ event }) => event.unlockAt }) } },
      invoke: {
        src: 'draw',
        onDone: {
          target: 'deciding',
          actions: [assign({ unlockAt: ({ event }) => event.output.unlockAt }), 'announceSent'],
        },
        onError: {
          target: 'deciding',
          actions: { type: 'announceFailure', params: ({ event }) => ({ error: event.error }) },
        },
      },
    },
    countingDown: { after: { nextSecond: 'deciding' } },
  },
});
