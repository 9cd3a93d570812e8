import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'esbuild';
import { ROOT, readJson } from './setup/run.js';

/**
 * Bundles the server into dist/server/buildstake.js, with its migrations and catalogues beside it.
 * @returns {Promise<void>}
 */
export async function buildServer() {
  const folder = join(ROOT, 'dist', 'server');
  await rm(folder, { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['server/main.ts'],
    outfile: join(folder, 'buildstake.js'),
    // One file loads far faster than the thousands of modules that it is made from.
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // `dependencies` holds only what loads files or add-ons of its own at run time.
    external: Object.keys(readJson(join(ROOT, 'package.json')).dependencies),
    // Its default entry hides its imports from a bundler.
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    // The CommonJS packages in the bundle call `require`.
    banner: {
      js: "import { createRequire as requireFor } from 'node:module';\nconst require = requireFor(import.meta.url);",
    },
    logLevel: 'warning',
  });
  await cp(join(ROOT, 'server', 'contest', 'languages', 'locales'), join(folder, 'locales'), {
    recursive: true,
  });
  await cp(join(ROOT, 'server', 'platform', 'db', 'migrations'), join(folder, 'migrations'), {
    recursive: true,
  });
}
