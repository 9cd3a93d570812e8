import { test as base, expect } from '@playwright/test';
import { type Demo, newFolder, removeFolder, startDemo } from './demo.ts';

export { expect };

interface Fixtures {
  /** For a test that moves time or mines by hand. */
  ownDemo: boolean;
  demo: Demo;
}

export const test = base.extend<Fixtures>({
  ownDemo: [false, { option: true }],
  async demo({ ownDemo }, use) {
    if (!ownDemo) return use(JSON.parse(process.env.E2E_SHARED_DEMO ?? ''));
    const folder = await newFolder(process.env.E2E_SEEDED_FOLDER);
    const demo = await startDemo(folder);
    await use(demo);
    await demo.stop();
    await removeFolder(folder);
  },
  baseURL: ({ demo }, use) => use(demo.url),
  // Any uncaught error fails the test, a hydration mismatch among them; so does an outside request.
  async context({ context, demo }, use) {
    const problems: string[] = [];
    context.on('weberror', (error) => problems.push(String(error.error().stack)));
    context.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(demo.url)) problems.push(url);
    });
    await use(context);
    expect(problems).toEqual([]);
  },
});
