import { assign, setup } from 'xstate';
import type { Move } from '#domain/points/transaction.ts';
import { unprovided } from './unprovided.ts';

type MoveStakeEvent =
  | { type: 'MOVE'; move: Move }
  | { type: 'STAKE' | 'LEAVE' }
  /** What the two transactions report. One that has stopped may still be confirmed later. */
  | { type: 'UNSTAKED' | 'STAKED' | 'STOPPED' };

/** The stake follows by itself only from an unbroken unstake. After any break, it takes a click. */
export const moveStakeMachine = setup({
  types: {
    input: {} as { halfway: Move | null },
    context: {} as { move: Move | null },
    events: {} as MoveStakeEvent,
  },
  actions: {
    unstake: (_, _move: Move) => unprovided(),
    stake: (_, _move: Move) => unprovided(),
    leave: (_, _move: Move) => unprovided(),
    finish: unprovided,
  },
  guards: { isBegun: ({ context }) => context.move !== null },
}).createMachine({
  id: 'moveStake',
  context: ({ input }) => ({ move: input.halfway }),
  initial: 'opening',
  states: {
    opening: { always: [{ guard: 'isBegun', target: 'halfway' }, { target: 'choosing' }] },
    choosing: {
      on: {
        MOVE: { target: 'unstaking', actions: assign(({ event }) => ({ move: event.move })) },
        UNSTAKED: { guard: 'isBegun', target: 'halfway' },
      },
    },
    unstaking: {
      entry: { type: 'unstake', params: ({ context }) => context.move as Move },
      on: { UNSTAKED: 'staking', STOPPED: 'choosing' },
    },
    halfway: {
      on: {
        STAKE: 'staking',
        STAKED: 'over',
        LEAVE: {
          target: 'over',
          actions: { type: 'leave', params: ({ context }) => context.move as Move },
        },
      },
    },
    staking: {
      entry: { type: 'stake', params: ({ context }) => context.move as Move },
      on: { STAKED: 'over', STOPPED: 'halfway' },
    },
    over: { type: 'final', entry: 'finish' },
  },
});
