import { spawn } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { StartupError } from '#server/platform/startup-error.ts';

export interface AnvilProcess {
  url: string;
  /** Resolves when anvil has ended, for whatever reason. */
  ended: Promise<void>;
  stop(): Promise<void>;
}

/**
 * Runs between the server and anvil, and ends anvil when its own input closes. That happens
 * however the server dies, even by `kill -9`, so anvil is never left behind.
 */
const GUARD = `
const [binary, ...args] = process.argv.slice(1);
const anvil = require('node:child_process').spawn(binary, args, { stdio: ['ignore', 1, 2], windowsHide: true });
const end = () => anvil.kill('SIGKILL');
process.stdin.on('close', end).resume();
process.on('SIGTERM', end);
anvil.on('exit', () => process.exit());
`;

function findBinary(): string {
  const platform = `${process.platform}-${process.arch === 'x64' ? 'amd64' : process.arch}`;
  const name = `@foundry-rs/anvil-${platform}`;
  try {
    const manifest = createRequire(import.meta.url).resolve(`${name}/package.json`);
    return join(dirname(manifest), 'bin', process.platform === 'win32' ? 'anvil.exe' : 'anvil');
  } catch (cause) {
    const advice = 'Install again with optional dependencies, on Linux, macOS or x64 Windows.';
    throw new StartupError(`The demo's chain needs the package ${name}. ${advice}`, { cause });
  }
}

export async function spawnAnvil(args: string[]): Promise<AnvilProcess> {
  const guard = spawn(process.execPath, ['-e', GUARD, '--', findBinary(), ...args], {
    // In a group of its own, anvil outlives Ctrl-C for long enough to have its state saved.
    detached: true,
    windowsHide: true,
    // The second keeps a stray ANVIL_IP_ADDR from opening the chain to the network.
    env: { ...process.env, NODE_OPTIONS: '', ANVIL_IP_ADDR: '127.0.0.1' },
  });
  const ended = new Promise<void>((resolve) => guard.once('close', () => resolve()));
  guard.stdin.on('error', () => {});

  const url = await new Promise<string>((resolve, reject) => {
    let output = '';
    let complaints = '';
    guard.stdout.on('data', function findAddress(chunk: Buffer) {
      output += chunk;
      const address = /Listening on (127\.0\.0\.1:\d+)\s/.exec(output)?.[1];
      if (!address) return;
      guard.stdout.off('data', findAddress).resume();
      resolve(`http://${address}`);
    });
    guard.stderr.on('data', (chunk: Buffer) => {
      complaints = (complaints + chunk).slice(-2000);
    });
    guard.once('error', reject);
    void ended.then(() =>
      reject(new StartupError(`The chain did not start. ${complaints.trim()}`)),
    );
  });

  return {
    url,
    ended,
    stop() {
      guard.stdin.end();
      return ended;
    },
  };
}
