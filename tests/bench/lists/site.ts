import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { type Address, parseEther } from 'viem';
import { startScratchChain } from '#scripts/contracts/scratch-chain.ts';
import { systemClock } from '#server/platform/clock.ts';
import { listen } from '#server/platform/http/listen.ts';

const BUNDLE = fileURLToPath(new URL('../../../dist/server/buildstake.js', import.meta.url));
const run = promisify(execFile);

export type Site = Awaited<ReturnType<Awaited<ReturnType<typeof deployContest>>['serve']>>;

/** Deploys a real contest with the built command. Copies of its database can then be served. */
export async function deployContest(
  databaseUrl: string | undefined,
  stops: (() => unknown)[],
  rpcUrl?: (anvilUrl: string) => Promise<string>,
) {
  const cwd = await mkdtemp(join(tmpdir(), 'buildstake-bench-'));
  stops.push(() => rm(cwd, { recursive: true, force: true }));
  const chain = await startScratchChain();
  stops.push(chain.stop);
  // Nothing should ask GitHub. If anything does, it gets a 503 from here.
  const github = await listen('127.0.0.1', 0, systemClock);
  stops.push(() => github.close(0));
  const env = {
    DATABASE_URL: databaseUrl,
    BUILDSTAKE_KEYSTORE_PASSWORD: 'a benchmark password',
    BUILDSTAKE_RPC_URLS: (await rpcUrl?.(chain.client.transport.url)) ?? chain.client.transport.url,
    GITHUB_API_URL: `http://127.0.0.1:${github.port}`,
    // Requests are counted as usual, and never refused.
    RATE_LIMIT_FACTOR: '10000',
  };
  const command = (...args: string[]) => run(process.execPath, [BUNDLE, ...args], { cwd, env });

  const { stdout } = await command('init', '--chain', '31337');
  const address = /The operator is (0x\w+)/.exec(stdout)?.[1] as Address;
  await chain.client.setBalance({ address, value: parseEther('10') });
  await command('deploy', '--yes');

  async function serve(copyUrl: string | undefined, more = {}, args: string[] = []) {
    const server = spawn(process.execPath, [BUNDLE, 'serve', '--port', '0', ...args], {
      cwd,
      env: { ...env, DATABASE_URL: copyUrl, ...more },
    });
    const ended = once(server, 'close');
    stops.push(() => server.kill() && ended);
    let lastWords = '';
    server.stderr.on('data', (chunk) => {
      lastWords = String(chunk);
    });
    const url = await new Promise<string>((resolve, reject) => {
      const lines = createInterface(server.stdout).on('line', (line) => {
        const listening = /^Listening at (\S+)/.exec(line)?.[1];
        if (!listening) return;
        lines.close();
        server.stdout.resume();
        resolve(listening);
      });
      void ended.then(() => reject(new Error(`The server ended: ${lastWords}`)));
    });
    return {
      url,
      pid: server.pid,
      stop: () => server.kill() && ended,
      async residentMb() {
        const { stdout } = await run('ps', ['-o', 'rss=', '-p', String(server.pid)]);
        return (Number(stdout) * 1024) / 1e6;
      },
    };
  }
  return { serve, cwd, anvil: chain.client, operator: address };
}
