// Shows that `npm start` sets a fresh checkout up by itself, with no warning, and only once.
// It works on a copy. With `--here` it removes this checkout's packages and build, and uses that.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './setup/beside.js';
import { ROOT } from './setup/run.js';

const isHere = process.argv.includes('--here');
const cwd = isHere ? ROOT : join(temporaryFolder(), 'a clone');
const data = process.env.GENERATED_DEMO ?? join(temporaryFolder(), 'the data');
const flags = ['--port', '0', '--data', data];

/**
 * Runs `npm start`, fetches the first screen and presses Ctrl-C.
 * @returns {Promise<string>} what it printed
 */
async function startOnce() {
  const env = { ...process.env, DATABASE_URL: '' };
  const child = spawn('npm', ['start', '--', ...flags], { cwd, env, detached: true });
  const closed = once(child, 'close');
  let output = '';
  try {
    const url = await new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk) => {
          output += chunk;
          const [, address] = /is running at (\S+)\s/.exec(output) ?? [];
          if (address) resolve(address);
        });
      }
      void closed.then(() => reject(new Error(output)));
    });
    assert.match(await (await fetch(url)).text(), /Stake on /);
  } finally {
    if (child.exitCode === null) process.kill(-Number(child.pid), 'SIGINT');
    await closed;
  }
  return output;
}

if (isHere) {
  for (const made of ['node_modules', 'dist']) {
    rmSync(join(ROOT, made), { recursive: true, force: true });
  }
} else {
  const files = execFileSync('git', ['ls-files', '-z'], { cwd: ROOT, encoding: 'utf8' });
  for (const file of files.split('\0').filter(Boolean)) cpSync(join(ROOT, file), join(cwd, file));
}

const first = await startOnce();
assert.match(first, /Installing packages.*Building/s);
assert.doesNotMatch(first, /npm warn (?!config|Unknown)/);
assert.doesNotMatch(await startOnce(), /Installing packages|Building/);
console.log(`\`npm start\` set a fresh checkout up, in ${Math.round(process.uptime())} s in all.`);
