import { ensureChromium } from '../../scripts/chromium.js';
import { run } from '../../scripts/run.js';
import { build, install } from '../../scripts/setup.js';
import { whenChanged } from '../../scripts/stamp.js';

// Takes the paths to audit. Without any, it audits the home page, the catalogue and a part.
install();
whenChanged('bench/pages/node_modules/.installed', ['bench/pages/package-lock.json'], () => {
  console.error('Installing Lighthouse.');
  run('npm ci --ignore-scripts --no-audit --loglevel=error', { folder: 'bench/pages' });
});
build();
ensureChromium();
run('tsx bench/pages/scores.ts', { env: { PAGES: process.argv.slice(2).join(' ') }, stdout: 1 });
