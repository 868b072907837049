import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: ['*/vitest.config.ts'],
    // One process compiles every file while the workers wait. A compiled file is kept under a hash of its source.
    experimental: { fsModuleCache: true },
  },
});
