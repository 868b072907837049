import { ensureChromium, findChromium } from '../../scripts/chromium.js';
import { run } from '../../scripts/run.js';
import { build, install, installTool } from '../../scripts/setup.js';

// Takes paths of the sample shop to audit or, with BRANDED=1, of a branded one. Without any, it audits the main pages of both.
install();
installTool('bench/pages', 'Lighthouse');
build();
ensureChromium(findChromium);
run('tsx bench/pages/scores.ts', { env: { PAGES: process.argv.slice(2).join(' ') }, stdout: 1 });
