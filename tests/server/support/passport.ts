import { generateKeyPairSync, sign } from 'node:crypto';
import { toBase58 } from '@exodus/bytes/base58.js';
import { solanaMessage } from '#domain/people/account.ts';
import type { client } from './client.ts';
import { LOGIN, newAccount, signedLogin } from './users.ts';

type Caller = ReturnType<typeof client>;

export function newSolanaWallet() {
  const { publicKey, privateKey } = generateKeyPairSync('ed25519');
  const address = toBase58(Buffer.from(String(publicKey.export({ format: 'jwk' }).x), 'base64url'));
  return { address, sign: (message: Uint8Array) => sign(null, message, privateKey) };
}

export async function signedBySolana(
  caller: Caller,
  { address, sign } = newSolanaWallet(),
  origin = caller.url,
) {
  const { nonce } = await caller.read(`/api/passport/solana/nonce/${address}/`);
  const signature = sign(Buffer.from(solanaMessage(origin, address, nonce))).toString('base64');
  return { address, nonce, signature };
}

export async function withWallet(caller: Caller, process: string, account = newAccount()) {
  return caller.post(LOGIN, { ...(await signedLogin(caller.url, account, {}, caller)), process });
}
