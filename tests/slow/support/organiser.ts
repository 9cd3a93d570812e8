import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { encryptKeystoreJson } from 'ethers/wallet';
import { type Address, parseEther } from 'viem';
import { generatePrivateKey, privateKeyToAddress } from 'viem/accounts';
import { afterAll, expect } from 'vitest';
import { freePort } from '#scripts/setup/free-port.js';
import type { Outside } from './outside.ts';

const BUNDLE = fileURLToPath(new URL('../../../dist/server/buildstake.js', import.meta.url));
export const PASSWORD = 'keystore password 4711';

type Env = Record<string, string | undefined>;
export type Organiser = Awaited<ReturnType<typeof newOrganiser>>;

const cleanUps: (() => Promise<unknown>)[] = [];

/** Call it after `useOutside`, so that the commands end before what they use. */
export function cleanUpAfterOrganisers() {
  afterAll(async () => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  });
}

/** Sets a command's clock ahead, as `faketime` would. */
export const aheadBy = (ms: number): Env => ({
  NODE_OPTIONS: `--import "data:text/javascript,const now = Date.now; Date.now = () => now() + ${ms}"`,
});

/** An empty folder, and an environment in which every address is one of `outside`'s. */
export async function newOrganiser(outside: Outside, databaseUrl: string | undefined) {
  const folder = await mkdtemp(join(tmpdir(), 'buildstake organiser '));
  cleanUps.push(() => rm(folder, { recursive: true, force: true }));
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  outside.origins.push(url);
  const path = (name: string) => join(folder, name);
  const outputs: string[] = [];
  const baseEnv = {
    ...outside.github,
    DATABASE_URL: databaseUrl,
    BUILDSTAKE_KEYSTORE_PASSWORD: PASSWORD,
    BUILDSTAKE_RPC_URLS: outside.chain.url,
  };

  function start(args: string[], env: Env = {}, input = '') {
    const options = { cwd: folder, env: { ...baseEnv, ...env } };
    const child = spawn(process.execPath, [BUNDLE, ...args], options);
    child.stdin.on('error', () => {}).end(input);
    const place = outputs.push('') - 1;
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (chunk) => {
        outputs[place] += chunk;
      });
    }
    const output = () => String(outputs[place]);
    const ended = once(child, 'close').then(([code]) => ({ code, output: output() }));
    const signal = (name: NodeJS.Signals) => {
      child.kill(name);
      return ended;
    };
    cleanUps.push(() => signal('SIGKILL'));
    return { child, output, ended, signal };
  }

  /** The output of a command that must succeed. */
  async function run(args: string[], env?: Env, input?: string) {
    const { code, output } = await start(args, env, input).ended;
    expect(code, output).toBe(0);
    return output;
  }

  async function serve(env?: Env, onPort = port) {
    const { child, output, ended, signal } = start(['serve', '--port', String(onPort)], env);
    const address = await new Promise<string>((resolve, reject) => {
      child.stdout.on('data', () => {
        const [, listening] = /Listening at (\S+) for/.exec(output()) ?? [];
        if (listening) resolve(listening);
      });
      void ended.then(() => reject(new Error(output())));
    });
    return { url: address, output, stop: () => signal('SIGTERM'), kill: () => signal('SIGKILL') };
  }

  /** Resolves to the function that undoes the change. */
  async function edit(change: (settings: ReturnType<typeof JSON.parse>) => void) {
    const before = await readFile(path('buildstake.json'), 'utf8');
    const settings = JSON.parse(before);
    change(settings);
    await writeFile(path('buildstake.json'), JSON.stringify(settings, null, 2));
    return () => writeFile(path('buildstake.json'), before);
  }

  /** With a cheap cipher, so that each command starts sooner. */
  async function placeKey(name = 'operator.keystore.json') {
    const privateKey = generatePrivateKey();
    const account = { address: privateKeyToAddress(privateKey), privateKey };
    const keystore = await encryptKeystoreJson(account, PASSWORD, { scrypt: { N: 16 } });
    await writeFile(path(name), keystore, { mode: 0o600 });
    return account;
  }

  /** Resolves to the operator's address. */
  async function init(...flags: string[]) {
    const output = await run(['init', '--chain', '31337', '--url', url, ...flags]);
    await edit(({ chain }) => Object.assign(chain, { rpc_urls: [], poll_seconds: 0.2 }));
    return /The operator is (0x\w+)/.exec(output)?.[1] as Address;
  }

  const fund = (address: Address) =>
    outside.chain.controls.setBalance({ address, value: parseEther('10') });

  return {
    ...{ url, path, start, run, serve, edit, placeKey, init, fund },
    attempt: (args: string[], env?: Env, input?: string) => start(args, env, input).ended,
    everythingPrinted: () => outputs.join('\n'),
    /** Everything up to `deploy`. */
    async prepare(...flags: string[]) {
      const operator = await placeKey();
      await fund(await init(...flags));
      return operator;
    },
  };
}
