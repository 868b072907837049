import { ensureChromium, findChromium } from '../../scripts/chromium.js';
import { run } from '../../scripts/run.js';
import { build, install, installTool } from '../../scripts/setup.js';

// Takes the paths to audit. Without any, it audits the home page, the catalogue and a part.
install();
installTool('bench/pages', 'Lighthouse');
build();
ensureChromium(findChromium);
run('tsx bench/pages/scores.ts', { env: { PAGES: process.argv.slice(2).join(' ') }, stdout: 1 });
