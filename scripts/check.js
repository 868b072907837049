import { run } from './run.js';
import { install } from './setup.js';

install();
run('npm run -s lint', { stdout: 1 });
// Each of these keeps about one core busy, so two run at a time.
const CHECKS = ['typecheck', 'lint:imports', 'lint:unused'].map((name) => `"npm run -s ${name}"`);
run(`concurrently --max-processes 2 --group --raw ${CHECKS.join(' ')}`, { stdout: 1 });
