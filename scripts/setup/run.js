import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs Node in the project's folder. If it fails, so does this process, with the same code.
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {void}
 */
export function node(args, env) {
  const status = statusOf(args, env);
  if (status !== 0) process.exit(status);
}

/**
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {number} The code that Node, run in the project's folder, ended with.
 */
export function statusOf(args, env = {}) {
  const options = { cwd: ROOT, env: { ...process.env, ...env } };
  const { status, error } = spawnSync(process.execPath, args, { ...options, stdio: 'inherit' });
  if (error) throw error;
  return status ?? 1;
}

/**
 * The script behind an installed package's command. Node runs it with no shell, on any system.
 * @param {string} packageName
 * @param {string} [command]
 * @returns {string}
 */
export function bin(packageName, command = packageName) {
  const folder = join(ROOT, 'node_modules', packageName);
  const declared = readJson(join(folder, 'package.json')).bin;
  return join(folder, typeof declared === 'string' ? declared : declared[command]);
}

/** @param {string} path */
export function readJson(path) {
  return JSON.parse(readFileSync(path, 'utf8'));
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
