import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/**
 * @param {string} name
 * @returns {string | undefined}
 */
function onPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/**
 * The whole browser, which the benchmark of pages measures in. Undefined leaves the choice to
 * Playwright, which has its own.
 * @returns {string | undefined}
 */
export function findChromium() {
  return process.env.CHROMIUM_PATH || NAMES.map(onPath).find(Boolean);
}

/**
 * The browser for the tests, which run quicker in Chromium's headless shell.
 * @returns {string | undefined}
 */
export function findTestBrowser() {
  return process.env.CHROMIUM_PATH || onPath('chromium-headless-shell') || findChromium();
}

/**
 * @param {() => string | undefined} [find]
 * @returns {void}
 */
export function ensureChromium(find = findTestBrowser) {
  if (find()) return;
  console.error('No Chromium was found on PATH or in CHROMIUM_PATH. Installing one.');
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    run('apt-get update -qq && apt-get install -y -qq chromium chromium-headless-shell fonts-liberation', {
      env: { DEBIAN_FRONTEND: 'noninteractive' },
    });
  } else {
    run('playwright install chromium');
  }
}
