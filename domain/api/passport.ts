import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { done, instant, signature, text } from './fields.ts';
import { authUser } from './profiles.ts';

export const login = z.object({ token: z.string(), user: authUser }).meta({ id: 'Login' });

export const loginProcess = z
  .enum(['login', 'connect'])
  .optional()
  .meta({ description: '`connect` links it to the signed-in account, and needs a proof.' });

export const getSignInMethods = endpoint({
  method: 'GET',
  path: '/api/passport/methods/',
  summary: 'The ways to sign in that this contest offers besides wallets',
  access: 'public',
  reply: z.object({
    email: z.boolean(),
    github: z.boolean(),
    inbox_url: z.string().nullable().meta({ description: 'Where a demo shows its mail.' }),
  }),
});

export const getNonce = endpoint({
  method: 'GET',
  path: '/api/passport/metamask/nonce/',
  summary: 'A single-use nonce for an EIP-4361 message',
  access: 'public',
  rate: 'wallet',
  reply: z.object({ nonce: z.string(), issued_at: instant }),
});

export const logIn = endpoint({
  method: 'POST',
  path: '/api/passport/metamask/login/',
  summary:
    'Sign in with a signed EIP-4361 message, or connect its wallet; a new address gets an account',
  access: 'public',
  rate: 'wallet',
  body: z.object({
    message: text(4000),
    signature,
    process: loginProcess,
  }),
  reply: login,
});

export const logOut = endpoint({
  method: 'POST',
  path: '/api/passport/logout/',
  summary: 'End this login',
  access: 'public',
  reply: done,
});

export const getPassportUser = endpoint({
  method: 'GET',
  path: '/api/passport/user/',
  summary: 'The signed-in user',
  access: 'user',
  reply: authUser,
});
