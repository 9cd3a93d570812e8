import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { text } from './fields.ts';
import { login, loginProcess } from './passport.ts';
import { problem } from './problem.ts';

const address = z
  .string()
  .trim()
  .regex(/^[1-9A-HJ-NP-Za-km-z]{32,44}$/, problem('bad_solana_address'));

export const getSolanaNonce = endpoint({
  method: 'GET',
  path: '/api/passport/solana/nonce/{address}/',
  summary: 'A single-use nonce for this Solana address',
  access: 'public',
  rate: 'wallet',
  params: z.object({ address }),
  reply: z.object({ nonce: z.string() }),
});

export const logInWithSolana = endpoint({
  method: 'POST',
  path: '/api/passport/solana/login/',
  summary: 'Sign in with a Solana wallet, or connect it; a new address gets an account',
  access: 'public',
  rate: 'wallet',
  body: z.object({
    address,
    nonce: text(64),
    signature: text(200).meta({ description: 'Of the sign-in message, in base 64.' }),
    process: loginProcess,
  }),
  reply: login,
});
