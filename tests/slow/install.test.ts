import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, inject, it, onTestFinished } from 'vitest';
import { MINUTE } from '#domain/time.ts';
import { createData, removeData } from '#tests/server/support/data.ts';

const SLOW = { timeout: 15 * MINUTE };

// As in a new terminal: nothing of the test runner's, and no way back to this checkout's packages.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(NODE_ENV|NODE_PATH|DATABASE_URL|GITHUB_.*|npm_config_local_prefix)$/.test(name),
    ),
  ),
  PATH: process.env.PATH?.replace(/[^:]*node_modules[^:]*:/g, ''),
};

const run = async (cwd: string, program: string, ...args: string[]) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout;

let scratch: string;
let folder: string;

beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'buildstake-install-'));
  folder = join(scratch, 'repository');
  const files = await run('.', 'git', 'ls-files', '-z', '-co', '--exclude-standard');
  for (const file of files.split('\0').filter(existsSync)) await cp(file, join(folder, file));
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.org'];
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '.');
  await run(folder, 'git', ...author, 'commit', '--no-gpg-sign', '-qm', 'Everything');
});

afterAll(() => rm(scratch, { recursive: true, force: true }));

async function expectDemoFrom(source: string, name: string, ...flags: string[]) {
  const cwd = join(scratch, name);
  await mkdir(cwd);
  await run(
    cwd,
    'npm',
    'install',
    '--prefix',
    '.',
    '--no-audit',
    '--no-fund',
    '--prefer-offline',
    source,
  );
  expect(await readdir(join(cwd, 'node_modules'))).not.toContain('react');

  const child = spawn('npx', ['--no', '--', 'buildstake', '--port', '0', ...flags], {
    cwd,
    env,
    detached: true,
  });
  const closed = once(child, 'close');
  let output = '';
  try {
    const url = await new Promise<string>((found, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.on('data', (chunk) => {
          output += chunk;
          const [, address] = /is running at (\S+)\s/.exec(output) ?? [];
          if (address) found(address);
        });
      }
      void closed.then(() => reject(new Error(output)));
    });
    const page = await (await fetch(url)).text();
    expect(page).toContain('Stake on ');
    for (const path of [/\/assets\/[^"]+\.js/.exec(page)?.[0], '/sw.js']) {
      expect((await fetch(url + path)).status, path).toBe(200);
    }
  } finally {
    if (child.exitCode === null) process.kill(-Number(child.pid), 'SIGINT');
    await closed;
  }
}

it('runs the demo from a git URL', SLOW, () =>
  expectDemoFrom(`git+${pathToFileURL(folder)}`, 'from git'),
);

it('runs the demo from the packed tarball', SLOW, async () => {
  // Packing builds, so it is done in the copy: other tests are running this checkout's build.
  await symlink(resolve('node_modules'), join(folder, 'node_modules'));
  await run(folder, 'npm', 'pack', '--pack-destination', scratch);
  const tarball = (await readdir(scratch)).find((name) => name.endsWith('.tgz'));
  // The other install shows that these files can generate a demo.
  const data = await createData(inject('seededData'));
  onTestFinished(() => removeData(data));
  await expectDemoFrom(join(scratch, String(tarball)), 'from tarball', '--data', data.dataFolder);
});
