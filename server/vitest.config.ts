import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'server',
    // Each test has its own database, so the files can share loaded modules.
    isolate: false,
    exclude: [
      // These need PostgreSQL whatever the others run on. `npm run test:postgres` includes them.
      ...(process.env.TEST_DATABASE_URL ? [] : ['test/postgres/**']),
      // These need a bucket too. `npm run test:bucket` runs them.
      ...(process.env.TEST_S3_ENDPOINT ? [] : ['test/bucket/**']),
    ],
    include: ['{src,test}/**/*.test.ts'],
    setupFiles: ['test/support/cheap-passwords.ts'],
    // A shop for each test makes much short-lived garbage, which a larger heap collects less often. The workers keep
    // every core busy, so helper threads only add work.
    execArgv: [
      ...['--min-semi-space-size=64', '--max-semi-space-size=64', '--initial-old-space-size=768'],
      ...['--no-flush-bytecode', '--single-threaded-gc'],
    ],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
