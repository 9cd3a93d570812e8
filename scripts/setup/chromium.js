import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { bin, fail, node } from './run.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];
const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell'];

/** @param {string[]} names */
function onPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/**
 * The browser named by `CHROMIUM_PATH`, or else one on the PATH.
 * @returns {string | undefined}
 */
export function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen)
    return existsSync(chosen) ? chosen : fail(`CHROMIUM_PATH is ${chosen}: no such file.`);
  return onPath(COMMANDS);
}

/**
 * The same engine without the browser around it, which costs far less for each test.
 * @returns {string | undefined}
 */
export function findHeadlessShell() {
  return process.env.CHROMIUM_PATH ? findChromium() : (onPath(SHELLS) ?? findChromium());
}

/** @returns {void} */
export function ensureChromium() {
  if (findChromium()) return;
  console.log('No Chromium on the PATH or in CHROMIUM_PATH, so Playwright’s own is used.');
  node([bin('@playwright/test', 'playwright'), 'install', 'chromium']);
}
