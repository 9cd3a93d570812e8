import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const root = fileURLToPath(new URL('..', import.meta.url));

/**
 * Bundles the server into dist/server/buildstake.js, with its migrations beside it.
 * @returns {Promise<void>}
 */
export async function buildServer() {
  const folder = join(root, 'dist', 'server');
  await rm(folder, { recursive: true, force: true });
  await build({
    absWorkingDir: root,
    entryPoints: ['server/cli/main.ts'],
    outfile: join(folder, 'buildstake.js'),
    // One file loads far faster than the thousands of modules that it is made from.
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    // These load files or add-ons of their own at run time.
    external: ['@electric-sql/pglite', 'pg', 'pino', 'sharp'],
    // The CommonJS packages in the bundle call `require`.
    banner: {
      js: "import { createRequire as requireFor } from 'node:module';\nconst require = requireFor(import.meta.url);",
    },
    logLevel: 'warning',
  });
  await cp(join(root, 'server', 'db', 'migrations'), join(folder, 'migrations'), {
    recursive: true,
  });
}
