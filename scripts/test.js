import { ensureChromium } from './chromium.js';
import { run } from './run.js';
import { build, install } from './setup.js';

install();
run('npm run -s lint', { stdout: 1 });
run('npm run -s lint:imports', { stdout: 1 });
run('npm run -s lint:unused', { stdout: 1 });
run('npm run -s typecheck', { stdout: 1 });
build();
run('npm run -s test:unit', { stdout: 1 });
ensureChromium();
run('npm run -s test:e2e', { stdout: 1 });
