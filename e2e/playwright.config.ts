import { defineConfig } from '@playwright/test';
import { findTestBrowser } from '../scripts/chromium.js';

// A page lives for seconds, too briefly to earn back the time of optimising its scripts or of tidying its heap. The
// workers keep every core busy, so helper threads only add work.
const JS_FLAGS = [
  ...['--no-turbofan', '--no-maglev'],
  ...['--min-semi-space-size=32', '--initial-old-space-size=256', '--no-flush-bytecode'],
  ...['--single-threaded-gc', '--no-concurrent-sparkplug'],
];

export default defineConfig({
  outputDir: '../test-results',
  // These need Google's emulator, and run with `npm run test:firebase`.
  testIgnore: '**/e2e/firebase/**',
  // The stories load the built shop, which needs no compiling.
  build: { external: ['**/dist/**'] },
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findTestBrowser(),
      args: [`--js-flags=${JS_FLAGS.join(' ')}`, '--disable-gpu'],
    },
  },
});
