import type { TestProject } from 'vitest/node';
import { ensureBuilt } from '#scripts/setup/build-stamp.js';

/** Without a demo from `test:full`, each file that needs one generates its own. */
export default function setup(project: TestProject) {
  ensureBuilt();
  const { GENERATED_DEMO, TEST_DATABASE_URL } = process.env;
  if (GENERATED_DEMO && !TEST_DATABASE_URL)
    project.provide('seededData', { dataFolder: GENERATED_DEMO, databaseUrl: undefined });
}
