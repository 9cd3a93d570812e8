import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { decryptKeystoreJson, encryptKeystoreJson, isKeystoreJson } from 'ethers/wallet';
import type { Address, Hex } from 'viem';
import { generatePrivateKey, type PrivateKeyAccount, privateKeyToAccount } from 'viem/accounts';
import { SettingsError } from '#server/platform/startup-error.ts';
import { PASSWORD_VARIABLE } from './environment.ts';

const SHORTEST_PASSWORD = 12;

export function keystorePath(settingsFile: string, { keystore }: { keystore: string }): string {
  return resolve(dirname(settingsFile), keystore);
}

/** Makes an operator's key, unless the file holds one already. */
export async function provideKeystore(
  file: string,
  password: string,
  report: (line: string) => void,
): Promise<Address> {
  if (existsSync(file)) {
    report(`Keeping ${file}`);
    return (await openKeystore(file, password)).address;
  }
  if (password.length < SHORTEST_PASSWORD) {
    throw new SettingsError(`${PASSWORD_VARIABLE} needs ${SHORTEST_PASSWORD} characters or more.`);
  }
  report('Encrypting a new operator key…');
  const privateKey = generatePrivateKey();
  const { address } = privateKeyToAccount(privateKey);
  const text = await encryptKeystoreJson({ address, privateKey }, password);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, text, { flag: 'wx', mode: 0o600, flush: true });
  report(`Wrote ${file}`);
  return address;
}

export async function openKeystore(
  file: string,
  password: string,
  variable: string = PASSWORD_VARIABLE,
): Promise<PrivateKeyAccount> {
  const saved = await readFile(file, 'utf8').catch(({ code }: NodeJS.ErrnoException) => {
    throw new SettingsError(`Cannot read the keystore ${file} (${code}). Put your copy there.`);
  });
  const text = saved.trim();
  const damaged = new SettingsError(`${file} is not a keystore, or is damaged. Restore your copy.`);
  if (!isKeystoreJson(text)) throw damaged;
  const { privateKey } = await decryptKeystoreJson(text, password).catch((error) => {
    if (error.argument !== 'password') throw damaged;
    throw new SettingsError(`${variable} is not the password of ${file}.`);
  });
  return privateKeyToAccount(privateKey as Hex);
}
