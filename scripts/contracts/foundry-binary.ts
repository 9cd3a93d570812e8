import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The binary itself: Foundry's npm wrapper exits 0 on failure and orphans its child. */
export function foundryBinary(tool: 'forge' | 'anvil'): string {
  const arch = process.arch === 'x64' ? 'amd64' : process.arch;
  const name = `@foundry-rs/${tool}-${process.platform}-${arch}`;
  try {
    const manifest = createRequire(import.meta.url).resolve(`${name}/package.json`);
    return join(dirname(manifest), 'bin', process.platform === 'win32' ? `${tool}.exe` : tool);
  } catch (cause) {
    throw new Error(`${name} is missing: run \`npm ci\` with optional dependencies.`, { cause });
  }
}
