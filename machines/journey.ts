import { assign, setup } from 'xstate';
import { unprovided } from './unprovided.ts';

/** A dialog on the way from a new account to a submitted project. */
export type Step =
  | { name: 'attest'; kind: 'builder' | 'backer' }
  /** `toSubmit`: joining is only a detour, and Done leads on. */
  | { name: 'join'; toSubmit?: boolean }
  | { name: 'create' }
  | { name: 'submit'; projectId?: number };

export type JourneyEvent =
  | { type: 'ATTESTED' | 'NOT_ATTESTED' | 'JOINED' | 'NOT_JOINED' | 'NEW_PROJECT' }
  | { type: 'WALLET'; hasWallet: boolean };

interface JourneyContext {
  step: Step;
  hasWallet: boolean;
}

const goTo = (step: Step) => ({ type: 'goTo', params: step }) as const;
const withoutWallet = { guard: 'noWallet', target: 'linkingWallet' } as const;

/** Which step is shown. Each step keeps its own progress in the event log, so this stores nothing. */
export const journeyMachine = setup({
  types: { input: {} as JourneyContext, context: {} as JourneyContext, events: {} as JourneyEvent },
  actions: { goTo: assign((_, step: Step) => ({ step })), close: unprovided },
  guards: {
    at: ({ context }, name: Step['name']) => context.step.name === name,
    hasWallet: ({ context }) => context.hasWallet,
    noWallet: ({ context }) => !context.hasWallet,
    toSubmit: ({ context: { step } }) => step.name === 'join' && !!step.toSubmit,
  },
}).createMachine({
  id: 'journey',
  context: ({ input }) => input,
  initial: 'starting',
  on: { WALLET: { actions: assign({ hasWallet: ({ event }) => event.hasWallet }) } },
  states: {
    starting: {
      always: [
        { guard: { type: 'at', params: 'create' }, target: 'creating' },
        withoutWallet,
        { guard: { type: 'at', params: 'attest' }, target: 'attesting' },
        { guard: { type: 'at', params: 'join' }, target: 'joining' },
        { target: 'submitting' },
      ],
    },
    linkingWallet: { always: { guard: 'hasWallet', target: 'starting' } },
    attesting: {
      always: withoutWallet,
      on: { ATTESTED: { target: 'joining', actions: goTo({ name: 'join' }) } },
    },
    joining: {
      always: withoutWallet,
      on: {
        NOT_ATTESTED: { target: 'attesting', actions: goTo({ name: 'attest', kind: 'builder' }) },
        JOINED: [
          { guard: 'toSubmit', target: 'submitting', actions: goTo({ name: 'submit' }) },
          { target: 'done' },
        ],
      },
    },
    submitting: {
      always: withoutWallet,
      on: {
        NOT_JOINED: { target: 'joining', actions: goTo({ name: 'join', toSubmit: true }) },
        NEW_PROJECT: { target: 'creating', actions: goTo({ name: 'create' }) },
      },
    },
    creating: {},
    done: { type: 'final', entry: 'close' },
  },
});
