import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'server',
    // Each test has its own database, so the files can share loaded modules.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
