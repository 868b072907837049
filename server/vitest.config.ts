import { defineProject } from 'vitest/config';

export default defineProject({
  test: { name: 'server', testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000 } } },
});
