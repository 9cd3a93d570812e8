import { once } from 'node:events';
import { get } from 'node:http';
import { test as base, expect } from '@playwright/test';
import { findChromium } from '#scripts/setup/chromium.js';
import config from '../../playwright.config.ts';
import type { Demo } from './demo.ts';

export { expect };

/** For `test.use`. The headless shell has no Background Sync, and finds any page installable. */
export const WHOLE_BROWSER = {
  serviceWorkers: 'allow',
  launchOptions: { ...config.use?.launchOptions, executablePath: findChromium() },
} as const;

const VIOLATION = 'Policy violation:';

interface Fixtures {
  /** For a test that moves time or mines by hand. */
  ownDemo: boolean;
  demo: Demo;
  /** Any that are left when the test ends fail it. */
  problems: string[];
}

export const test = base.extend<Fixtures>({
  ownDemo: [false, { option: true }],
  async demo({ ownDemo }, use) {
    if (!ownDemo) return use(JSON.parse(process.env.E2E_SHARED_DEMO ?? ''));
    const [held] = await once(get(process.env.E2E_DEMO_HOST ?? '', { agent: false }), 'response');
    await use(JSON.parse(await once(held, 'data')));
    held.destroy();
  },
  baseURL: ({ demo }, use) => use(demo.url),
  async problems({ demo: _demo }, use) {
    const problems: string[] = [];
    await use(problems);
    expect(problems).toEqual([]);
  },
  // Any uncaught error fails the test, a hydration mismatch among them; so do an outside request
  // and a breach of the content security policy.
  async context({ context, demo, problems }, use) {
    await context.addInitScript((label) => {
      addEventListener(
        'securitypolicyviolation',
        ({ effectiveDirective, blockedURI, sourceFile }) =>
          console.error(`${label} ${effectiveDirective} refused ${blockedURI} in ${sourceFile}`),
      );
    }, VIOLATION);
    context.on('console', (message) => {
      if (message.text().startsWith(VIOLATION)) problems.push(message.text());
    });
    context.on('weberror', (error) => problems.push(String(error.error().stack)));
    context.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && !url.startsWith(demo.url)) problems.push(url);
    });
    await use(context);
  },
});
