import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { unprovided } from './unprovided.ts';

export type WayBack =
  | { kind: 'passkey' }
  | { kind: 'code'; code: string }
  | { kind: 'file'; file: Blob; password: string };

type BringBackEvent = { type: 'CODE' | 'FILE' | 'BACK' } | { type: 'OPEN'; way: WayBack };

const flow = setup({
  types: { context: {} as { error: unknown }, events: {} as BringBackEvent },
  actors: { open: fromPromise<void, WayBack>(unprovided) },
  actions: { dropError: assign({ error: null }) },
});

/** A refusal returns to what was entered. */
const attempt = flow.createStateConfig({
  initial: 'waiting',
  exit: 'dropError',
  states: {
    waiting: { on: { OPEN: 'opening' } },
    opening: {
      tags: 'busy',
      entry: 'dropError',
      invoke: {
        src: 'open',
        input: ({ event }) => {
          assertEvent(event, 'OPEN');
          return event.way;
        },
        onDone: '#bringBack.back',
        onError: { target: 'waiting', actions: assign({ error: ({ event }) => event.error }) },
      },
    },
  },
});

/** A passkey needs nothing entered, so it is tried from the choice itself. */
export const bringBackMachine = flow.createMachine({
  id: 'bringBack',
  context: { error: null },
  initial: 'choosing',
  states: {
    choosing: { ...attempt, on: { CODE: 'code', FILE: 'file' } },
    code: { ...attempt, on: { BACK: 'choosing' } },
    file: { ...attempt, on: { BACK: 'choosing' } },
    back: { type: 'final', tags: 'busy' },
  },
});
