import { assign, setup } from 'xstate';
import { unprovided } from './unprovided.ts';

const DEBOUNCE = 500;

/** What the outbox holds for this post's like. */
export type LikeInOutbox = 'none' | 'waiting' | 'refused';

type LikeEvent = { type: 'CLICK'; liked: boolean } | { type: 'OUTBOX'; holds: LikeInOutbox };

/** Logs each click at once and wakes the drain after the last. From there it mirrors the outbox. */
export const likeMachine = setup({
  types: { context: {} as { outbox: LikeInOutbox }, events: {} as LikeEvent },
  actions: {
    appendIntent: (_, _params: { liked: boolean }) => unprovided(),
    wakeDrain: unprovided,
  },
  guards: { holds: ({ context }, expected: LikeInOutbox) => context.outbox === expected },
}).createMachine({
  id: 'like',
  context: { outbox: 'none' },
  initial: 'synced',
  on: {
    CLICK: {
      target: '.debouncing',
      actions: [
        assign({ outbox: 'waiting' }),
        { type: 'appendIntent', params: ({ event }) => ({ liked: event.liked }) },
      ],
    },
    OUTBOX: { target: '.mirroring', actions: assign({ outbox: ({ event }) => event.holds }) },
  },
  states: {
    synced: {},
    debouncing: {
      on: { OUTBOX: { actions: assign({ outbox: ({ event }) => event.holds }) } },
      after: { [DEBOUNCE]: { target: 'mirroring', actions: 'wakeDrain' } },
    },
    mirroring: {
      always: [
        { guard: { type: 'holds', params: 'waiting' }, target: 'waiting' },
        { guard: { type: 'holds', params: 'refused' }, target: 'rolledBack' },
        { target: 'synced' },
      ],
    },
    waiting: {},
    rolledBack: {},
  },
});
