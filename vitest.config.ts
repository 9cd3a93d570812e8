import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The default leaves a core free, which on two cores doubles the time.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          name: 'unit',
          // Loading them afresh for each file takes longer than these tests do.
          isolate: false,
          include: ['tests/{domain,layout,machines,page,settings}/**/*.test.ts'],
        },
      },
      {
        test: {
          name: 'server',
          include: ['tests/{server,sync}/**/*.test.ts'],
          // Loading the server and compiling PGlite cost each file more than most of its tests.
          isolate: false,
          globalSetup: 'tests/server/support/global-setup.ts',
          testTimeout: 60_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'simulation',
          include: ['tests/simulation/**/*.test.ts'],
          testTimeout: 60_000,
          hookTimeout: 120_000,
        },
      },
      {
        test: {
          name: 'slow',
          include: ['tests/slow/**/*.test.ts'],
          isolate: false,
          globalSetup: 'tests/slow/support/global-setup.ts',
          // They share the cores with the browser tests, which doubles their time.
          testTimeout: 240_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
