import { ensureChromium } from './chromium.js';
import { run } from './run.js';
import { build, install, installTool } from './setup.js';

install();
installTool('e2e/firebase', "Google's Auth emulator, about 300 MB");
build();
ensureChromium();
run('playwright test --config e2e/firebase', { stdout: 1 });
