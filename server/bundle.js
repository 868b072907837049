import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import root from '../package.json' with { type: 'json' };

const outdir = '../dist/server';

// These come as hundreds of small modules, and finding and reading them would take a fifth of every start.
const BUNDLED = /^(kysely|zod|fastify-type-provider-zod|libphonenumber-js)$/;

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: {
    cli: 'src/cli.ts',
    worker: 'src/worker.ts',
    'pdf-worker': 'src/pdf-worker.ts',
    'reader-thread': 'src/platform/database/reader-thread.js',
    // By these the browser tests run the built shop in their own process.
    serve: 'src/commands/serve.ts',
    passwords: 'src/people/accounts/passwords.ts',
    connect: 'src/platform/database/connect.ts',
    migrate: 'src/platform/database/migrate.ts',
  },
  outdir,
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  external: Object.keys(root.dependencies).filter((name) => !BUNDLED.test(name)),
  // A CommonJS module among those needs `require` for Node's own modules.
  banner: {
    js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
  },
  logLevel: 'warning',
});
