import { ensureBuilt } from '#scripts/setup/build-stamp.js';
import { createData, generatedData, removeData } from '#tests/server/support/data.ts';
import { startDemo } from './demo.ts';

/** Builds and generates once. Tests share one copy of the demo, or start from their own. */
export default async function setup() {
  ensureBuilt();
  const seeded = await generatedData(startDemo);
  const copy = await createData(seeded);
  const { stop, ...shared } = await startDemo(copy);
  process.env.E2E_SEEDED_DATA = JSON.stringify(seeded);
  process.env.E2E_SHARED_DEMO = JSON.stringify(shared);
  return async () => {
    await stop();
    await Promise.all([copy, seeded].map(removeData));
  };
}
