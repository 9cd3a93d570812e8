import { beside } from './setup/beside.js';
import { ensureBuilt } from './setup/build-stamp.js';
import { ensureChromium } from './setup/chromium.js';
import { demoForTests } from './setup/demo.js';
import { LONG_TESTS } from './setup/long-tests.js';
import { ensurePackages } from './setup/packages.js';
import { databaseForTests } from './setup/postgres.js';
import { bin, node } from './setup/run.js';

ensurePackages();
ensureChromium();

// Each of these keeps one core busy, so they run beside the build and the static checks.
const contractsTested = beside(['--import', 'tsx', 'scripts/contracts/test.ts']);
ensureBuilt();
const { GENERATED_DEMO, demoGenerated } = demoForTests();

const postgres = process.argv.includes('--postgres') ? await databaseForTests() : undefined;
const TEST_DATABASE_URL = postgres?.url ?? process.env.TEST_DATABASE_URL;
const leftOut = TEST_DATABASE_URL ? [] : LONG_TESTS.flatMap((file) => ['--exclude', file]);

const tsc = bin('typescript', 'tsc');
const checks = {
  Biome: [bin('@biomejs/biome', 'biome'), 'ci', '--error-on-warnings'],
  'Types: page': [tsc, '-p', '.'],
  'Types: worker': [tsc, '-p', 'workers'],
  'Types: server': [tsc, '-p', 'server'],
  'Unused code': [bin('knip')],
  'Contracts: artifacts': ['--import', 'tsx', 'scripts/contracts/compile.ts', '--check'],
  'Contracts: tests': contractsTested,
  'The demo for both suites': demoGenerated,
  Vitest: [bin('vitest'), 'run', '--project', '!slow', ...leftOut],
  Playwright: [bin('@playwright/test', 'playwright'), 'test', '--project', 'quick'],
};

for (const [name, check] of Object.entries(checks)) {
  console.log(`\n▸ ${name} (${Math.round(process.uptime())} s in)`);
  // These browser tests stay on PGlite, which is what `npm start` runs.
  const env = { GENERATED_DEMO, TEST_DATABASE_URL: name === 'Vitest' ? TEST_DATABASE_URL : '' };
  if (Array.isArray(check)) node(check, env);
  else await check();
}
await postgres?.stop();
console.log(`\nAll checks passed in ${Math.round(process.uptime())} s.`);
