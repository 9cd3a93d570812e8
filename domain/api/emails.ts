import { z } from 'zod';
import { MAX_PASSWORD_LENGTH } from '../people/account.ts';
import { isMailable, tidyEmail } from '../text/email-address.ts';
import { endpoint } from './endpoint.ts';
import { anyText, done } from './fields.ts';
import { login } from './passport.ts';
import { problem } from './problem.ts';

/** One that an account may hold already. Its owner can sign in with it, and remove it. */
const email = anyText
  .overwrite(tidyEmail)
  .max(254, { error: problem({ code: 'too_long', max: 254 }), abort: true })
  .refine((address) => z.regexes.html5Email.test(address) && /@.+\./.test(address), {
    error: problem('bad_email'),
    abort: true,
  });

const newEmail = email.refine(isMailable, problem('bad_email'));

const password = anyText
  .refine(
    (typed) => [...typed].length <= MAX_PASSWORD_LENGTH,
    problem({ code: 'password_too_long', max: MAX_PASSWORD_LENGTH }),
  )
  .meta({ maxLength: MAX_PASSWORD_LENGTH });
const code = anyText.meta({ description: 'The eight digits from the mail.' });

const mailed = { method: 'POST', access: 'public', rate: 'mail', reply: done } as const;
const signsIn = { method: 'POST', access: 'public', rate: 'signIn', reply: login } as const;

export const register = endpoint({
  ...mailed,
  path: '/api/passport/register/',
  summary: 'Check a new account’s password, and mail a code to its address. Nothing is made yet.',
  body: z.object({ email: newEmail, password1: password }),
});

export const resendRegistration = endpoint({
  ...mailed,
  path: '/api/passport/register/resend-email/',
  summary: 'Mail a new code to register with, in place of the last',
  body: z.object({ email: newEmail }),
});

export const finishRegistration = endpoint({
  ...signsIn,
  path: '/api/passport/register/verify-email/',
  summary: 'Make the account, with the password that comes with the code, and sign in',
  body: z.object({ email: newEmail, code, password1: password }),
});

export const logInWithPassword = endpoint({
  ...signsIn,
  path: '/api/passport/login/',
  summary: 'Sign in with a verified email address and the password',
  body: z.object({ login: email, password }),
});

export const sendCode = endpoint({
  ...mailed,
  path: '/api/passport/send-verification-code-email/',
  summary: 'Mail a code. The reply is the same whether or not the address has an account.',
  body: z
    .object({ email, code_type: z.enum(['register', 'reset_password', 'verify_email']) })
    .refine((body) => body.code_type === 'reset_password' || isMailable(body.email), {
      path: ['email'],
      error: problem('bad_email'),
    }),
});

export const resetPassword = endpoint({
  ...signsIn,
  path: '/api/passport/password/reset/',
  summary: 'Set the password with a mailed code, end every login, and sign in',
  body: z.object({ email, code, password1: password }),
});

export const changePassword = endpoint({
  method: 'POST',
  path: '/api/passport/password/change/',
  summary: 'Change the password, and end every other login. Setting a first one needs a proof.',
  access: 'user',
  rate: 'signIn',
  body: z.object({ old_password: password.optional(), password1: password }),
  reply: done,
});

const own = {
  access: 'user',
  reply: z
    .object({
      data: z.array(z.object({ email: z.string(), verified: z.boolean(), primary: z.boolean() })),
      has_password: z.boolean(),
    })
    .meta({ id: 'Emails' }),
} as const;

const changing = { ...own, needsProof: true } as const;

export const getEmails = endpoint({
  ...own,
  method: 'GET',
  path: '/api/passport/email/',
  summary: 'Your email addresses',
});

export const addEmail = endpoint({
  ...changing,
  method: 'POST',
  path: '/api/passport/email/',
  summary: 'Add an address, and mail it a code. Until it is verified, it counts for nothing.',
  rate: 'mail',
  body: z.object({ email: newEmail }),
});

export const verifyEmail = endpoint({
  ...changing,
  method: 'POST',
  path: '/api/passport/email/{email}/verify/',
  summary: 'Verify an address with its code',
  rate: 'signIn',
  params: z.object({ email }),
  body: z.object({ code }),
});

export const makeEmailPrimary = endpoint({
  ...changing,
  method: 'POST',
  path: '/api/passport/email/{email}/primary/',
  summary: 'Make a verified address the one that the organiser writes to',
  params: z.object({ email }),
});

export const removeEmail = endpoint({
  ...changing,
  method: 'DELETE',
  path: '/api/passport/email/{email}/',
  summary: 'Remove an address, unless it is your last way to sign in',
  params: z.object({ email }),
});

const proving = { access: 'user', despiteBan: true, params: z.object({ email }) } as const;

export const sendProofCode = endpoint({
  ...mailed,
  ...proving,
  path: '/api/passport/email/{email}/proof-code/',
  summary: 'Mail a code to a verified address of yours, to prove yourself with',
});

export const proveByEmail = endpoint({
  ...signsIn,
  ...proving,
  path: '/api/passport/email/{email}/prove/',
  summary: 'Sign in again with that code',
  body: z.object({ code }),
});
