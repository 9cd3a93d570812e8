import { assertEvent, assign, fromPromise, setup } from 'xstate';
import type { Address } from '#domain/points/staking.ts';
import { unprovided } from './unprovided.ts';

export type WalletChoice =
  | { kind: 'injected'; id: string }
  /** Without an address: the device's own, made now if it has none. */
  | { kind: 'practice'; address?: Address }
  /** A practice wallet besides those that the device has. */
  | { kind: 'new' }
  /** A practice wallet that is not on the device yet. */
  | { kind: 'broughtBack'; signer: Signer };

export interface Signer {
  address: Address;
  signMessage(message: string): Promise<`0x${string}`>;
  /** Once the server has taken its signature, and before the page acts as that user. */
  onAccepted?(userId: string): Promise<void>;
}

interface SignInContext {
  signer: Signer | null;
  problem: { step: 'connecting' | 'signing'; error: unknown } | null;
}

export const signInMachine = setup({
  types: {
    context: {} as SignInContext,
    events: {} as { type: 'CHOOSE'; choice: WalletChoice } | { type: 'CANCEL' },
  },
  actors: {
    connect: fromPromise<Signer, WalletChoice>(unprovided),
    logIn: fromPromise<void, Signer>(unprovided),
  },
}).createMachine({
  id: 'signIn',
  context: { signer: null, problem: null },
  initial: 'choosing',
  states: {
    choosing: { on: { CHOOSE: { target: 'connecting', actions: assign({ problem: null }) } } },
    connecting: {
      on: { CANCEL: 'choosing' },
      invoke: {
        src: 'connect',
        input: ({ event }) => {
          assertEvent(event, 'CHOOSE');
          return event.choice;
        },
        onDone: { target: 'signing', actions: assign({ signer: ({ event }) => event.output }) },
        onError: {
          target: 'choosing',
          actions: assign({ problem: ({ event }) => ({ step: 'connecting', error: event.error }) }),
        },
      },
    },
    signing: {
      on: { CANCEL: 'choosing' },
      invoke: {
        src: 'logIn',
        input: ({ context }) => context.signer as Signer,
        onDone: 'signedIn',
        onError: {
          target: 'choosing',
          actions: assign({ problem: ({ event }) => ({ step: 'signing', error: event.error }) }),
        },
      },
    },
    signedIn: { type: 'final' },
  },
});
