// What is kept today must open in every later version: change none of these labels or layouts.
import { fromHex, toHex } from '@exodus/bytes/hex.js';
import type { Hex } from 'viem';
import type { KeptCopy } from '#domain/api/types.ts';

const TOKEN_LABEL = 'buildstake kept wallet 1: token';
const KEY_LABEL = 'buildstake kept wallet 1: wrapping key';
/** The eight bytes before a key, which say what it is for. */
const HEADERS = { account: '0000000000000000', project: '0000000000000001' };
/** WebCrypto wraps only keys, and an HMAC key may be any bytes. */
const ANY_BYTES = { name: 'HMAC', hash: 'SHA-256' };

interface Content {
  role: keyof typeof HEADERS;
  privateKey: Hex;
}

interface Locker {
  token: string;
  /** The same content always gives the same copy, so sending it again stores nothing. */
  wrap(content: Content): Promise<KeptCopy>;
  /** Null for a copy that was not made with this secret. */
  unwrap(ciphertext: string): Promise<Content | null>;
}

/** The token tells nothing of the wrapping key. The secret must be random: HKDF slows no guess. */
export async function lockerOf(secret: string): Promise<Locker> {
  const { subtle } = crypto;
  const utf8 = new TextEncoder();
  const root = await subtle.importKey('raw', utf8.encode(secret), 'HKDF', false, ['deriveBits']);
  const derive = (label: string): Promise<ArrayBuffer> =>
    subtle.deriveBits(
      { name: 'HKDF', hash: 'SHA-256', salt: new Uint8Array(), info: utf8.encode(label) },
      root,
      256,
    );
  const token = toHex(new Uint8Array(await derive(TOKEN_LABEL)));
  const wrapping = await subtle.importKey('raw', await derive(KEY_LABEL), 'AES-KW', false, [
    'wrapKey',
    'unwrapKey',
  ]);

  return {
    token,
    async wrap({ role, privateKey }) {
      const bytes = fromHex(HEADERS[role] + privateKey.slice(2));
      const content = await subtle.importKey('raw', bytes, ANY_BYTES, true, ['sign']);
      const wrapped = await subtle.wrapKey('raw', content, wrapping, 'AES-KW');
      return { token, ciphertext: toHex(new Uint8Array(wrapped)) };
    },
    async unwrap(ciphertext) {
      const content = await subtle
        .unwrapKey('raw', fromHex(ciphertext), wrapping, 'AES-KW', ANY_BYTES, true, ['sign'])
        .catch(() => null);
      if (!content) return null;
      const hex = toHex(new Uint8Array(await subtle.exportKey('raw', content)));
      const role = hex.startsWith(HEADERS.project) ? 'project' : 'account';
      return { role, privateKey: `0x${hex.slice(HEADERS[role].length)}` };
    },
  };
}
