import { assign, fromPromise, setup } from 'xstate';
import { t } from '#domain/language/t.ts';
import { tidyCode } from '#domain/people/invitation.ts';
import { unprovided } from './unprovided.ts';

const MISTYPED = t('That is not the code that you were shown. Go back, and save it again.');

interface KeepWalletContext {
  /** One for the whole flow, so that going back does not void what was written down. */
  code: string;
  /** What the wallet is being kept with: the code, or the passkey's output. */
  secret: string;
  error: unknown;
}

type KeepWalletEvent =
  | { type: 'PASSKEY' | 'CODE' | 'FILE' | 'SAVED' | 'CHECKED' | 'RETRY' | 'BACK' }
  | { type: 'CONFIRM'; typed: string };

/** A wallet counts as kept only once the person has shown that they hold its way back. */
export const keepWalletMachine = setup({
  types: {
    input: {} as { code: string },
    context: {} as KeepWalletContext,
    events: {} as KeepWalletEvent,
  },
  actors: {
    makePasskey: fromPromise<string>(unprovided),
    store: fromPromise<void, string>(unprovided),
  },
  actions: {
    finish: unprovided,
    dropError: assign({ error: null }),
    fail: assign((_, { error }: { error: unknown }) => ({ error })),
  },
  guards: { isCode: ({ context }, typed: string) => tidyCode(typed) === context.code },
}).createMachine({
  id: 'keepWallet',
  context: ({ input }) => ({ code: input.code, secret: '', error: null }),
  initial: 'choosing',
  states: {
    choosing: {
      exit: 'dropError',
      on: { PASSKEY: 'makingPasskey', CODE: 'showingCode', FILE: 'backingUp' },
    },
    makingPasskey: {
      on: { BACK: 'choosing' },
      invoke: {
        src: 'makePasskey',
        onDone: { target: 'storing', actions: assign({ secret: ({ event }) => event.output }) },
        onError: { target: 'choosing', actions: { type: 'fail', params: ({ event }) => event } },
      },
    },
    showingCode: { on: { SAVED: 'confirmingCode', BACK: 'choosing' } },
    confirmingCode: {
      exit: 'dropError',
      on: {
        CONFIRM: [
          {
            guard: { type: 'isCode', params: ({ event }) => event.typed },
            target: 'storing',
            actions: assign({ secret: ({ context }) => context.code }),
          },
          { actions: { type: 'fail', params: { error: new Error(MISTYPED) } } },
        ],
        BACK: 'showingCode',
      },
    },
    storing: {
      invoke: {
        src: 'store',
        input: ({ context }) => context.secret,
        onDone: 'kept',
        onError: { target: 'notStored', actions: { type: 'fail', params: ({ event }) => event } },
      },
    },
    notStored: { exit: 'dropError', on: { RETRY: 'storing', BACK: 'choosing' } },
    backingUp: { on: { CHECKED: 'kept', BACK: 'choosing' } },
    kept: { type: 'final', entry: 'finish' },
  },
});
