import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

export const SCRIPT_BUDGET = 180_000;

/** Returns a function that weighs every script that the page has asked for so far. */
export function watchScripts(page: Page, folder: string) {
  const paths = new Set<string>();
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (request.resourceType() === 'script' && pathname !== '/sw.js') paths.add(pathname);
  });
  const sizeOf = (path: string) => gzipSync(readFileSync(join(folder, path))).length;
  return () => ({
    sizes: [...paths].map((path) => `${path} ${sizeOf(path)}`),
    gzipped: [...paths].reduce((sum, path) => sum + sizeOf(path), 0),
  });
}
