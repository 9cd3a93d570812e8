import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { decryptKeystoreJson, encryptKeystoreJson, isKeystoreJson } from 'ethers/wallet';
import { t } from '#domain/language/t.ts';
import type { Address } from '#domain/points/staking.ts';

const MAX_FILE_BYTES = 16 * 1024;
/** Eight times the memory and work of the strongest common wallets' files. */
const MAX_SCRYPT_COST = 2 ** 18 * 8 * 8;
const MAX_PBKDF2_ROUNDS = 2 ** 23;
const NOT_A_BACKUP = t(
  'This file is not a wallet backup. Choose the JSON file that you downloaded.',
);

interface Key {
  address: Address;
  privateKey: `0x${string}`;
}

/** A version 3 keystore, which other wallets can import too. */
export function lockKey({ address, privateKey }: Key, password: string): Promise<string> {
  return encryptKeystoreJson({ address, privateKey }, password);
}

export async function unlockKey(file: Blob, password: string): Promise<Key> {
  if (file.size > MAX_FILE_BYTES) throw new Error(NOT_A_BACKUP);
  const json = legacyHookDecode(await file.arrayBuffer(), 'utf-8');
  if (!isKeystoreJson(json)) throw new Error(NOT_A_BACKUP);
  if (isTooCostly(json)) throw new Error(t('This backup’s encryption is too slow to open here.'));
  try {
    const { address, privateKey } = await decryptKeystoreJson(json, password);
    return { address, privateKey } as Key;
  } catch (cause) {
    const wrong = cause instanceof Error && /incorrect password/.test(cause.message);
    throw new Error(wrong ? t('The password is wrong.') : t('This backup is damaged.'), { cause });
  }
}

function isTooCostly(json: string): boolean {
  const keystore = JSON.parse(json.toLowerCase());
  const { n = 0, r = 0, p = 0, c = 0 } = keystore.crypto?.kdfparams ?? {};
  return n * r * p > MAX_SCRYPT_COST || c > MAX_PBKDF2_ROUNDS;
}
