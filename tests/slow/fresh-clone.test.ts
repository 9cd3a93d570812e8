import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE } from '#domain/time.ts';

/** Runs `npm start`, fetches the first screen, presses Ctrl-C, and returns what it printed. */
async function startOnce(cwd: string) {
  const env = { ...process.env, DATABASE_URL: '' };
  const child = spawn('npm', ['start', '--', '--port', '0'], { cwd, env, detached: true });
  const closed = once(child, 'close');
  let output = '';
  try {
    const url = await new Promise<string>((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk) => {
          output += chunk;
          const [, address] = /is running at (\S+)\s/.exec(output) ?? [];
          if (address) resolve(address);
        });
      }
      void closed.then(() => reject(new Error(output)));
    });
    expect(await (await fetch(url)).text()).toContain('Stake on ');
  } finally {
    if (child.exitCode === null) process.kill(-child.pid, 'SIGINT');
    await closed;
  }
  return output;
}

test('npm start sets a fresh clone up by itself, and only once', {
  timeout: 8 * MINUTE,
}, async () => {
  const clone = await mkdtemp(join(tmpdir(), 'buildstake clone '));
  onTestFinished(() => rm(clone, { recursive: true, force: true }));
  const files = execFileSync('git', ['ls-files', '-z'], { encoding: 'utf8' }).split('\0');
  for (const file of files.filter(Boolean)) await cp(file, join(clone, file));

  expect(await startOnce(clone)).toMatch(/Installing packages.*Building/s);
  expect(await startOnce(clone)).not.toMatch(/Installing packages|Building/);
});
