import { fork } from 'node:child_process';
import { once } from 'node:events';
import { ensureBuilt } from '#scripts/setup/build-stamp.js';
import { createData, removeData } from '#tests/server/support/data.ts';
import { startDemo } from './demo.ts';

/** Builds and generates once. Tests share one copy of the demo, or start from their own. */
export default async function setup() {
  ensureBuilt();
  const env = { TEST_LOG_LEVEL: 'error', ...process.env };
  const child = fork('e2e/support/demo-host.ts', { execArgv: ['--import', 'tsx'], env });
  const exited = once(child, 'exit');
  const [{ seeded, host }] = await Promise.race([once(child, 'message'), exited]);
  if (!host) throw new Error('The demo could not be generated.');
  const copy = await createData(seeded);
  const { stop, ...shared } = await startDemo(copy);
  process.env.E2E_SEEDED_DATA = JSON.stringify(seeded);
  process.env.E2E_SHARED_DEMO = JSON.stringify(shared);
  process.env.E2E_DEMO_HOST = host;
  return async () => {
    child.disconnect();
    await stop();
    await Promise.all([removeData(copy), exited]);
  };
}
