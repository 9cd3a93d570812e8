import { ensureBuilt } from './setup/build-stamp.js';
import { ensureChromium } from './setup/chromium.js';
import { demoForTests } from './setup/demo.js';
import { findFirefox } from './setup/firefox.js';
import { LONG_SERVER_TESTS } from './setup/long-tests.js';
import { ensurePackages } from './setup/packages.js';
import { databaseForTests } from './setup/postgres.js';
import { bin, node } from './setup/run.js';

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

/** @param {string} name */
const announce = (name) => console.log(`\n▸ ${name} (${Math.round(process.uptime())} s in)`);

announce('The long tests of the server, on PostgreSQL');
node([bin('vitest'), 'run', '--project', 'server', ...LONG_SERVER_TESTS], { TEST_DATABASE_URL });
await Promise.all([stop(), demoGenerated()]);
announce('Processes and installs');
node([bin('vitest'), 'run', '--project', 'slow'], { TEST_DATABASE_URL: '', GENERATED_DEMO });
announce('Slow browser tests');
node([bin('@playwright/test', 'playwright'), 'test', '--project', 'slow'], { GENERATED_DEMO });
console.log(`\nAll slow checks passed in ${Math.round(process.uptime())} s.`);
