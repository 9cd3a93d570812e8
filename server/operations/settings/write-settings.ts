import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Address } from 'viem';
import { SettingsError, StartupError } from '#server/platform/startup-error.ts';
import { passwordIn } from './environment.ts';
import { keystorePath, provideKeystore } from './keystore.ts';
import { checkSettings, keyOf, type Mistake } from './mistakes.ts';
import { jsonSchemaText } from './schema.ts';
import { type Choices, templateFor } from './template.ts';

const SCHEMA_FILE = 'buildstake.schema.json';

const FLAGS: Record<string, string> = {
  public_url: '--url',
  title: '--title',
  starts_at: '--starts',
  ends_at: '--ends',
  organisers: '--organiser',
  prize: '--prize',
  'chain.id': '--chain',
  'chain.rpc_urls': '--rpc',
};

function asFlag({ path, problem }: Mistake): string {
  const flag = FLAGS[keyOf(path.slice(0, 2))] ?? FLAGS[keyOf(path.slice(0, 1))] ?? keyOf(path);
  return `${flag} ${problem}.`;
}

/** Overwrites nothing. A keystore that is already there becomes the operator's. */
export async function writeSettings(
  file: string,
  choices: Choices,
  { env, now, report }: { env: NodeJS.ProcessEnv; now: number; report(line: string): void },
): Promise<Address> {
  if (existsSync(file)) throw new StartupError(`${file} already exists. Nothing was changed.`);
  const typed = { $schema: `./${SCHEMA_FILE}`, ...templateFor(choices, now) };
  const { settings, mistakes } = checkSettings(typed);
  if (!settings) throw new SettingsError(mistakes.map(asFlag).join('\n'));
  const password = passwordIn(env);

  async function write(path: string, text: string): Promise<void> {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: 'wx', mode: 0o644, flush: true });
    report(`Wrote ${path}`);
  }

  // The settings come last, so that a run that is cut short can be repeated.
  const operator = await provideKeystore(keystorePath(file, settings), password, report);
  const schemaFile = join(dirname(file), SCHEMA_FILE);
  if (!existsSync(schemaFile)) await write(schemaFile, jsonSchemaText());
  await write(file, `${JSON.stringify(typed, null, 2)}\n`);
  return operator;
}
