import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, vi } from 'vitest';
import { ROOT } from '#scripts/setup/run.js';

/** Text that survives minifying: of Stately's library, our channel, Mermaid and our styles. */
export const TRACES = [
  'stately.ai/inspect',
  'buildstake-inspect',
  'data-mermaid',
  '.inspect-chart',
];

export async function tracesInBuild({ plugins, input } = {}) {
  const outDir = await mkdtemp(join(tmpdir(), 'buildstake-bundle-'));
  onTestFinished(() => rm(outDir, { recursive: true }));
  vi.stubEnv('NODE_ENV', 'production');
  onTestFinished(() => void vi.unstubAllEnvs());
  const options = { outDir, reportCompressedSize: false, rolldownOptions: { input } };
  await build({ root: ROOT, logLevel: 'silent', plugins, build: options });
  const files = (await readdir(outDir, { recursive: true })).filter((file) => /\.\w+$/.test(file));
  expect(files).toEqual(expect.arrayContaining(['index.html', 'sw.js']));
  const texts = await Promise.all(files.map((file) => readFile(join(outDir, file), 'utf8')));
  return TRACES.filter((trace) => texts.some((text) => text.includes(trace)));
}
