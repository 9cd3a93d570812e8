import { ensureBuilt } from '#scripts/setup/build-stamp.js';
import { newFolder, removeFolder, startDemo } from './demo.ts';

/** Builds and generates once. Tests share one copy of the demo, or start from their own. */
export default async function setup() {
  ensureBuilt();
  const { GENERATED_DEMO } = process.env;
  const seeded = await newFolder(GENERATED_DEMO);
  if (!GENERATED_DEMO) await (await startDemo(seeded)).stop();
  const folder = await newFolder(seeded);
  const { stop, ...shared } = await startDemo(folder);
  process.env.E2E_SEEDED_FOLDER = seeded;
  process.env.E2E_SHARED_DEMO = JSON.stringify(shared);
  return async () => {
    await stop();
    await Promise.all([folder, seeded].map(removeFolder));
  };
}
