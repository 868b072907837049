import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'storefront',
    environment: 'jsdom',
    globalSetup: ['test/start-shop.ts'],
    setupFiles: ['test/browser.ts'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
