import { defineProject } from 'vitest/config';

export default defineProject({
  test: { name: 'storefront', environment: 'jsdom', setupFiles: ['test/setup.ts'], testTimeout: 30_000 },
});
