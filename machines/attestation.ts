import { assign, fromPromise, setup } from 'xstate';
import type { Call } from '#domain/points/transaction.ts';
import { unprovided } from './unprovided.ts';

/** What the server says of the claim that it sends at the contest's cost. */
export type RelayStatus = 'none' | 'pending' | 'failed' | 'done';

const claiming = {
  CLAIM: 'askingForRelay',
  PAY: 'askingForPermit',
  RELAY: { target: 'deciding', actions: 'noteRelay' },
} as const;

/** Claiming an attestation. The server keeps a gas-free claim, so a reload takes it up again. */
export const attestationMachine = setup({
  types: {
    input: {} as { status: RelayStatus },
    context: {} as { status: RelayStatus; error: unknown },
    events: {} as { type: 'CLAIM' } | { type: 'PAY' } | { type: 'RELAY'; status: RelayStatus },
  },
  actors: {
    askForRelay: fromPromise<RelayStatus>(unprovided),
    /** Null if nothing is left to claim. */
    askForPermit: fromPromise<Call | null>(unprovided),
  },
  actions: {
    pay: (_, _call: Call) => unprovided(),
    refresh: unprovided,
    dropError: assign({ error: null }),
    noteRelay: assign(({ event }) => (event.type === 'RELAY' ? { status: event.status } : {})),
  },
  guards: {
    pending: ({ context }) => context.status === 'pending',
    failed: ({ context }) => context.status === 'failed',
    permitted: (_, call: Call | null) => call !== null,
  },
}).createMachine({
  id: 'attestation',
  context: ({ input }) => ({ status: input.status, error: null }),
  initial: 'deciding',
  states: {
    deciding: {
      always: [
        { guard: 'pending', target: 'relaying' },
        { guard: 'failed', target: 'relayFailed' },
        { target: 'ready' },
      ],
    },
    ready: { on: claiming },
    relayFailed: { on: claiming },
    relaying: { tags: 'busy', on: { RELAY: claiming.RELAY } },
    askingForRelay: {
      tags: 'busy',
      entry: 'dropError',
      on: { RELAY: { actions: 'noteRelay' } },
      invoke: {
        src: 'askForRelay',
        onDone: { target: 'deciding', actions: assign({ status: ({ event }) => event.output }) },
        onError: { target: 'deciding', actions: assign({ error: ({ event }) => event.error }) },
      },
    },
    askingForPermit: {
      tags: 'busy',
      entry: 'dropError',
      on: { RELAY: { actions: 'noteRelay' } },
      invoke: {
        src: 'askForPermit',
        onDone: [
          {
            guard: { type: 'permitted', params: ({ event }) => event.output },
            target: 'deciding',
            actions: { type: 'pay', params: ({ event }) => event.output as Call },
          },
          { target: 'deciding', actions: 'refresh' },
        ],
        onError: { target: 'deciding', actions: assign({ error: ({ event }) => event.error }) },
      },
    },
  },
});
