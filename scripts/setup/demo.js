import { beside, temporaryFolder } from './beside.js';

/**
 * The stopped demo that tests copy. Unless the environment names one, it is generated meanwhile.
 * @returns {{ GENERATED_DEMO: string, demoGenerated: () => Promise<void> }}
 */
export function demoForTests() {
  const { GENERATED_DEMO } = process.env;
  if (GENERATED_DEMO) return { GENERATED_DEMO, demoGenerated: async () => {} };
  const folder = temporaryFolder();
  const demoGenerated = beside(['--import', 'tsx', 'e2e/support/generate-demo.ts', folder]);
  return { GENERATED_DEMO: folder, demoGenerated };
}
