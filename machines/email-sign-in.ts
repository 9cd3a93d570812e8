import { assertEvent, assign, fromPromise, setup } from 'xstate';
import { unprovided } from './unprovided.ts';

export const STEPS = [
  'choose',
  'password',
  'register',
  'confirm',
  'forgot',
  'reset',
  'device',
] as const;
export type StepName = (typeof STEPS)[number];

export interface Typed {
  email: string;
  password: string;
  code: string;
}

export type EmailSignInEvent =
  | { type: 'EMAIL' | 'DEVICE' }
  | { type: 'BACK' }
  | { type: 'REGISTER' | 'FORGOT'; email: string }
  | { type: 'SUBMIT'; typed: Partial<Typed> };

interface EmailSignInContext {
  email: string;
  /** A new account's password waits here, in memory, until it can go with the code. */
  password: string;
  error: unknown;
}

const request = fromPromise<void, Typed>(unprovided);
const actors = {
  logIn: request,
  register: request,
  confirm: request,
  askToReset: request,
  reset: request,
  useDeviceCode: request,
};

const flow = setup({
  types: { context: {} as EmailSignInContext, events: {} as EmailSignInEvent },
  actors,
  actions: {
    dropError: assign({ error: null }),
    dropPassword: assign({ password: '' }),
  },
});

/** A form with one request. A refusal returns to what was typed. */
function form(src: keyof typeof actors, next: StepName | 'signedIn') {
  return flow.createStateConfig({
    initial: 'typing',
    exit: 'dropError',
    states: {
      typing: { on: { SUBMIT: 'sending' } },
      sending: {
        tags: 'busy',
        entry: assign(({ context, event }) => {
          assertEvent(event, 'SUBMIT');
          const { email = context.email, password = '' } = event.typed;
          return { email, error: null, ...(src === 'register' && { password }) };
        }),
        invoke: {
          src,
          input: ({ context: { email, password }, event }) => {
            assertEvent(event, 'SUBMIT');
            return { email, password, code: '', ...event.typed };
          },
          onDone: `#emailSignIn.${next}`,
          onError: { target: 'typing', actions: assign({ error: ({ event }) => event.error }) },
        },
      },
    },
  });
}

/** Signing in by email or by another device's code, making an account, and resetting a password. */
export const emailSignInMachine = flow.createMachine({
  id: 'emailSignIn',
  context: { email: '', password: '', error: null },
  initial: 'choose',
  states: {
    choose: { on: { EMAIL: 'password', DEVICE: 'device' } },
    password: {
      ...form('logIn', 'signedIn'),
      entry: 'dropPassword',
      on: {
        REGISTER: { target: 'register', actions: assign({ email: ({ event }) => event.email }) },
        FORGOT: { target: 'forgot', actions: assign({ email: ({ event }) => event.email }) },
        BACK: 'choose',
      },
    },
    register: { ...form('register', 'confirm'), on: { BACK: 'password' } },
    confirm: { ...form('confirm', 'signedIn'), on: { BACK: 'password' } },
    forgot: { ...form('askToReset', 'reset'), on: { BACK: 'password' } },
    reset: { ...form('reset', 'signedIn'), on: { BACK: 'password' } },
    device: { ...form('useDeviceCode', 'signedIn'), on: { BACK: 'choose' } },
    signedIn: { type: 'final', tags: 'busy', entry: 'dropPassword' },
  },
});
