import { z } from 'zod';
import { MAX_KEPT_COPIES } from '../people/kept-wallet.ts';
import { endpoint } from './endpoint.ts';
import { address, done, listOf } from './fields.ts';
import { problem } from './problem.ts';

const hex = (length: number) =>
  z.string().regex(new RegExp(`^[0-9a-f]{${length}}$`), problem({ code: 'bad_digits', length }));

const token = hex(64).meta({ description: 'Derived from a secret that the server never sees.' });
const ciphertext = hex(96).meta({ description: 'One key, wrapped with AES-KW.' });

export const keepWallets = endpoint({
  method: 'POST',
  path: '/api/passport/kept-wallets/',
  summary: 'Keep encrypted copies of practice wallets. None is ever replaced, or stored twice.',
  access: 'user',
  despiteBan: true,
  rate: 'keptWallet',
  body: z.object({
    copies: z.array(z.object({ token, ciphertext })).min(1).max(MAX_KEPT_COPIES),
  }),
  reply: done,
});

export const findKeptWallets = endpoint({
  method: 'POST',
  path: '/api/passport/kept-wallets/find/',
  summary: 'The copies under a token, oldest first. It is a POST to keep the token out of logs.',
  access: 'public',
  rate: 'keptWallet',
  body: z.object({ token }),
  reply: listOf(ciphertext),
});

export const getWalletUse = endpoint({
  method: 'GET',
  path: '/api/passport/wallets/{address}/',
  summary: 'Whether signing in with this wallet would make an empty account beside its project',
  access: 'public',
  rate: 'keptWallet',
  params: z.object({ address }),
  reply: z.object({ is_only_for_project: z.boolean() }),
});
