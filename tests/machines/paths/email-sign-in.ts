import { expect } from 'vitest';
import { emailSignInMachine, STEPS } from '#machines/email-sign-in.ts';
import { effectsOf, type Model } from '../support/walk.ts';

const stepOf = (state) => STEPS.find((step) => state.matches(step));

export const emailSignIn: Model = {
  machine: emailSignInMachine,
  events: [
    { type: 'EMAIL' },
    { type: 'DEVICE' },
    { type: 'BACK' },
    { type: 'REGISTER', email: 'ann@example.org' },
    { type: 'FORGOT', email: 'ann@example.org' },
    { type: 'SUBMIT', typed: { email: 'bob@example.org', password: 'a long password' } },
    { type: 'SUBMIT', typed: { code: '123456' } },
  ],
  rules: {
    'nobody is signed in without the server’s word': {
      when: ({ to }) => to.matches('signedIn'),
      check: ({ name }) => expect(name).toMatch(/^(logIn|confirm|reset|useDeviceCode) done$/),
    },
    'a form sends one request at a time': {
      when: ({ name, from }) => name === 'SUBMIT' && !from.matches('choose'),
      check: ({ from, effects }) => expect(effects).toHaveLength(from.hasTag('busy') ? 0 : 1),
    },
    'the code goes with the address and the password that were registered': {
      when: (step) => effectsOf(step, 'confirm').length > 0 && 'code' in step.event.typed,
      check(step, earlier) {
        const { password } = earlier.flatMap((each) => effectsOf(each, 'register')).at(-1);
        const { email } = step.from.context;
        expect(effectsOf(step, 'confirm')).toEqual([{ email, password, code: '123456' }]);
      },
    },
    'a password is held only while an account is being made': {
      when: ({ to }) => !['register', 'confirm'].includes(stepOf(to)),
      check: ({ to }) => expect(to.context.password).toBe(''),
    },
    'a refusal stays on its form, with its cause': {
      when: ({ name }) => name.endsWith('failed'),
      check({ from, to, event }) {
        expect(to.value).toEqual({ [stepOf(from)]: 'typing' });
        expect(to.context.error).toBe(event.error);
      },
    },
    'another form or another try starts without the last refusal': {
      when: ({ from, to }) => stepOf(from) !== stepOf(to) || to.hasTag('busy'),
      check: ({ to }) => expect(to.context.error).toBeNull(),
    },
  },
};
