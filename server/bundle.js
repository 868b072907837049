import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import root from '../package.json' with { type: 'json' };

const outdir = '../dist/server';

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: { cli: 'src/cli.ts', worker: 'src/worker.ts', 'pdf-worker': 'src/pdf-worker.ts' },
  outdir,
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  external: Object.keys(root.dependencies),
  logLevel: 'warning',
});
