import { execFileSync, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import type { DemoData } from '#tests/server/support/data.ts';

const BUNDLE = fileURLToPath(new URL('../../../dist/server/buildstake.js', import.meta.url));

/** Runs the built command outside the checkout, in a process group of its own as a shell would. */
export function run({ dataFolder, databaseUrl }: DemoData, ...flags: string[]) {
  const child = spawn(process.execPath, [BUNDLE, '--port', '0', '--data', dataFolder, ...flags], {
    cwd: tmpdir(),
    detached: true,
    env: { ...process.env, DATABASE_URL: databaseUrl ?? '', GITHUB_API_URL: '' },
  });
  const pid = child.pid as number;
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
    });
  }
  const ended = new Promise<{ code: number | null; output: string }>((resolve) => {
    child.once('close', (code) => resolve({ code, output }));
  });
  onTestFinished(async () => {
    child.kill('SIGTERM');
    await ended;
  });

  function printed(text: string) {
    return new Promise<void>((resolve, reject) => {
      const check = () => output.includes(text) && resolve();
      child.stdout.on('data', check);
      check();
      void ended.then(() => reject(new Error(`It ended before it printed "${text}":\n${output}`)));
    });
  }

  return {
    pid,
    ended,
    printed,
    async ready(): Promise<{ url: string; chain_url: string; pid: number }> {
      await printed('is running at');
      return JSON.parse(readFileSync(join(dataFolder, 'run.json'), 'utf8'));
    },
    /** A terminal sends it to the whole group. */
    pressCtrlC: () => process.kill(-pid, 'SIGINT'),
  };
}

function livingProcesses() {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' });
  return [...rows.matchAll(/(\d+) +(\d+) +[^Z ]/g)].map(([, pid, parent]) => ({
    pid: Number(pid),
    parent: Number(parent),
  }));
}

/** Children first, then theirs. */
export function descendantsOf(pid: number, all = livingProcesses()): number[] {
  return all
    .filter(({ parent }) => parent === pid)
    .flatMap((child) => [child.pid, ...descendantsOf(child.pid, all)]);
}

export function stillAlive(pids: number[]) {
  return livingProcesses().filter(({ pid }) => pids.includes(pid));
}
