import { defineConfig } from '@playwright/test';
import { findHeadlessShell } from './scripts/setup/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/global-setup.ts',
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  projects: [
    { name: 'quick', grepInvert: /@slow/ },
    { name: 'slow', grep: /@slow/ },
  ],
  use: {
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    // A worker stores the whole app in each new context. Tests of offline use allow it.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findHeadlessShell(),
      args: [
        '--disable-gpu',
        '--disable-quic',
        '--disable-background-networking',
        '--disable-component-update',
      ],
    },
  },
});
