import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { node, ROOT } from './run.js';

export const STAMP_FILE = join(ROOT, 'dist', 'source.sha256');

const SOURCES = [
  'contracts/artifacts',
  'domain',
  'index.html',
  'machines',
  'package-lock.json',
  'public',
  'scripts',
  'server',
  'src',
  'vite.config.ts',
  'workers',
];

/** @returns {string} */
export function hashSources() {
  const hash = createHash('sha256');
  for (const file of SOURCES.flatMap(filesUnder)) {
    hash.update(`${file}\0`).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest('hex');
}

/** @returns {void} */
export function ensureBuilt() {
  if (existsSync(STAMP_FILE) && readFileSync(STAMP_FILE, 'utf8') === hashSources()) return;
  node(['scripts/build.js']);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}
