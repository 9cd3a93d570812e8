import { beside } from './setup/beside.js';
import { ensureBuilt } from './setup/build-stamp.js';
import { ensureChromium } from './setup/chromium.js';
import { demoForTests } from './setup/demo.js';
import { findFirefox } from './setup/firefox.js';

import { ensurePackages } from './setup/packages.js';
import { databaseForTests } from './setup/postgres.js';
import { bin, node, statusOf } from './setup/run.js';

ensurePackages();
ensureChromium();
findFirefox();
ensureBuilt();

if (!process.argv.includes('--slow-only')) {
  node(['scripts/check-start.js']);
  node(['scripts/test.js', '--postgres']);
}

const { GENERATED_DEMO, demoGenerated } = demoForTests();
const { url: TEST_DATABASE_URL, stop } = await databaseForTests();
await demoGenerated();

// Both spend some of their time waiting, so together they take less than one after the other.
const processesTested = beside([bin('vitest'), 'run', '--project', 'slow', '--maxWorkers', '1'], {
  GENERATED_DEMO,
  TEST_DATABASE_URL: '',
});
console.log('\n▸ Slow browser tests, on PostgreSQL');
const status = statusOf([bin('@playwright/test', 'playwright'), 'test', '--project', 'slow'], {
  TEST_DATABASE_URL,
});
console.log(`\n▸ Processes and installs (${Math.round(process.uptime())} s in)`);
await Promise.all([processesTested(), stop()]);
if (status !== 0) process.exit(status);
console.log(`\nAll slow checks passed in ${Math.round(process.uptime())} s.`);
