import { fromPromise } from 'xstate';
import { emailSignInMachine, type Typed } from '#machines/email-sign-in.ts';
import { api } from '#src/queries/server.ts';
import type { Session } from '#src/queries/session.tsx';
import type { AskForLogin } from '#src/store/database/accounts.ts';
import { enter } from './enter.ts';

export function askToReset(email: string): Promise<unknown> {
  return api.call('POST /api/passport/send-verification-code-email/', {
    body: { email, code_type: 'reset_password' },
  });
}

export function provideEmailSignIn(session: Session): typeof emailSignInMachine {
  // No reply is handed to the machine, since one that signs in holds the token.
  const request = (ask: (typed: Typed) => Promise<unknown>) =>
    fromPromise<void, Typed>(async ({ input }) => void (await ask(input)));
  const login = (ask: (typed: Typed) => ReturnType<AskForLogin>) =>
    request((typed) => enter(session, () => ask(typed)));

  return emailSignInMachine.provide({
    actors: {
      logIn: login(({ email, password }) =>
        api.call('POST /api/passport/login/', { body: { login: email, password } }),
      ),
      register: request(({ email, password }) =>
        api.call('POST /api/passport/register/', { body: { email, password1: password } }),
      ),
      confirm: login(({ email, code, password }) =>
        api.call('POST /api/passport/register/verify-email/', {
          body: { email, code, password1: password },
        }),
      ),
      askToReset: request(({ email }) => askToReset(email)),
      reset: login(({ email, code, password }) =>
        api.call('POST /api/passport/password/reset/', {
          body: { email, code, password1: password },
        }),
      ),
      useDeviceCode: login(({ code }) =>
        api.call('POST /api/passport/device/login/', { body: { code } }),
      ),
    },
  });
}
