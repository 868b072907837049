import { ensureChromium } from './chromium.js';
import { run } from './run.js';
import { build, install } from './setup.js';
import { whenChanged } from './stamp.js';

install();
whenChanged('e2e/firebase/node_modules/.installed', ['e2e/firebase/package-lock.json'], () => {
  console.error("Installing Google's Auth emulator, about 300 MB.");
  run('npm ci --omit=optional --ignore-scripts --no-audit --loglevel=error', { folder: 'e2e/firebase' });
});
build();
ensureChromium();
run('playwright test --config e2e/firebase', { stdout: 1 });
