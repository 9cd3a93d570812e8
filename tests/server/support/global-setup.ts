import type { TestProject } from 'vitest/node';
import { createData, type DemoData, generatedData, removeData } from './data.ts';
import { launch } from './launch.ts';

declare module 'vitest' {
  interface ProvidedContext {
    serverUrl: string;
    seededData: DemoData;
  }
}

/** Generates the demo once. One copy serves every test that can share; the others take their own. */
export default async function setup(project: TestProject) {
  const seeded = await generatedData(launch);
  const shared = await createData(seeded);
  const demo = await launch(shared);
  project.provide('seededData', seeded);
  project.provide('serverUrl', demo.url);

  return async () => {
    await demo.stop();
    await removeData(shared);
    await removeData(seeded);
  };
}
