import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createData, type DemoData, removeData } from '#tests/server/support/data.ts';

export interface Demo {
  url: string;
  chainUrl: string;
}

export const newFolder = () => mkdtemp(join(tmpdir(), 'buildstake-e2e-'));

export const removeFolder = (folder: string) => rm(folder, { recursive: true, force: true });

/** A copy of the demo that this run generated. */
export const copyOfDemo = () => createData(JSON.parse(process.env.E2E_SEEDED_DATA ?? ''));

/** The body of a `demo` fixture, for a test that needs a process with its own `options`. */
export async function useCopy(use: (demo: Demo) => Promise<void>, options: object) {
  const data = await copyOfDemo();
  const demo = await startDemo(data, options);
  await use(demo);
  await demo.stop();
  await removeData(data);
}

/** Runs the production build, by default on a free port. */
export async function startDemo(
  { dataFolder, databaseUrl = '' }: DemoData,
  { dist = 'dist', port = '0', more = {} } = {},
) {
  const args = [join(dist, 'server/buildstake.js'), '--port', port, '--data', dataFolder];
  const env = {
    ...process.env,
    DATABASE_URL: databaseUrl,
    GITHUB_API_URL: '',
    SMTP_URL: '',
    ...more,
  };
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => String(text).includes('is running at') && resolve(null));
    void exited.then(() => reject(new Error('The demo stopped before it was ready.')));
  });
  const { url, chain_url } = JSON.parse(await readFile(join(dataFolder, 'run.json'), 'utf8'));
  return {
    url: url as string,
    chainUrl: chain_url as string,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
