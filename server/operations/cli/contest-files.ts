import { dirname, join } from 'node:path';
import type { PrivateKeyAccount } from 'viem';
import { databaseUrlIn, passwordIn } from '../settings/environment.ts';
import { keystorePath, openKeystore } from '../settings/keystore.ts';
import type { Settings } from '../settings/schema.ts';
import type { Storage } from '../start/storage.ts';

export interface ContestFlags {
  settings: string;
  data?: string;
}

export const SETTINGS_FILE = 'buildstake.json';
export const DATA_FOLDER = 'contest-data';

export function storageOf({ settings, data }: ContestFlags): Storage {
  const dataFolder = data ?? join(dirname(settings), DATA_FOLDER);
  return { databaseUrl: databaseUrlIn(process.env), dataFolder };
}

export function unlockOperator(
  flags: ContestFlags,
  settings: Settings,
): Promise<PrivateKeyAccount> {
  const password = passwordIn(process.env);
  progress('Unlocking the operator’s key');
  return openKeystore(keystorePath(flags.settings, settings), password);
}

export function progress(step: string): void {
  console.log(`${step}…`);
}
