import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'storefront',
    environment: 'jsdom',
    // Loading jsdom and React takes longer than most files' tests do, so the files of one worker share them.
    isolate: false,
    globalSetup: ['test/start-shop.ts'],
    setupFiles: ['test/browser.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
