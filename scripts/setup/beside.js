import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, openSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './run.js';

/**
 * Starts Node in the background. Call the result to wait for it, print its output, and fail if it did.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {() => Promise<void>}
 */
export function beside(args, env = {}) {
  // A pipe would fill up and stall it while this process waits for another.
  const log = join(temporaryFolder(), 'output');
  const output = openSync(log, 'w');
  const child = spawn(process.execPath, args, {
    cwd: ROOT,
    env: { ...process.env, ...env },
    stdio: ['ignore', output, output],
  });
  const exited = once(child, 'exit');
  process.on('exit', () => child.kill());
  return async () => {
    const [status] = await exited;
    process.stdout.write(readFileSync(log));
    if (status !== 0) process.exit(status ?? 1);
  };
}

/** @returns {string} A folder that goes when this process exits. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'buildstake-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
