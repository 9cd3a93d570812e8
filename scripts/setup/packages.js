import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fail, node, ROOT, readJson } from './run.js';

/** @returns {void} */
export function ensurePackages() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Buildstake needs Node 20.19 or later. This is ${process.versions.node}.`);
  }
  if (matchesLock()) return;
  const npm = process.env.npm_execpath ?? fail('Run this through npm, as in `npm start`.');
  console.log('Installing packages…');
  node([npm, 'ci', '--ignore-scripts', '--include=dev', '--no-audit', '--no-fund']);
}

/**
 * npm lists what it has installed in a lock file of its own, written last.
 * @returns {boolean}
 */
function matchesLock() {
  const record = join(ROOT, 'node_modules', '.package-lock.json');
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson(join(ROOT, 'package-lock.json')).packages).every(
    ([path, { version, optional }]) =>
      path === '' || (installed[path] ? installed[path].version === version : optional),
  );
}
