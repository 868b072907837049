import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { startShop } from '../../e2e/support/shop.ts';
import { findChromium } from '../../scripts/chromium.js';

const LIGHTHOUSE = fileURLToPath(new URL('node_modules/lighthouse/cli/index.js', import.meta.url));
const PAGES = (process.env.PAGES || '/ /parts /parts/clutch-cable').split(' ');
const RUNS = 3;

const score = (category) => (report) => Math.round(report.categories[category].score * 100);
const measure = (audit, digits) => (report) => Number(report.audits[audit].numericValue.toFixed(digits));

const COLUMNS = {
  Performance: score('performance'),
  Accessibility: score('accessibility'),
  'Best practices': score('best-practices'),
  SEO: score('seo'),
  'LCP ms': measure('largest-contentful-paint', 0),
  'TBT ms': measure('total-blocking-time', 0),
  CLS: measure('cumulative-layout-shift', 4),
};

/** Lighthouse's defaults: a new browser with an empty cache, as a mid-range phone on slow 4G. */
async function lighthouse(url) {
  const flags = ['--output=json', '--quiet', '--no-enable-error-reporting', '--disable-full-page-screenshot'];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [LIGHTHOUSE, url, ...flags, '--chrome-flags=--headless --no-sandbox'],
    { env: { ...process.env, CHROME_PATH: findChromium() ?? chromium.executablePath() }, maxBuffer: 2 ** 26 },
  );
  return JSON.parse(stdout);
}

/** Now and then Chromium's trace misses the start of the page load, and Lighthouse asks to be run again. */
function audit(url, tries = 3) {
  return lighthouse(url).catch((error) => {
    if (tries === 1 || !error.stderr?.includes('NO_NAVSTART')) throw error;
    return audit(url, tries - 1);
  });
}

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

const shop = await startShop({});
try {
  const rows = {};
  for (const page of PAGES) {
    console.error(`Auditing ${page}, ${RUNS} times.`);
    const reports = [];
    while (reports.length < RUNS) reports.push(await audit(shop.url + page));
    rows[page] = Object.fromEntries(
      Object.entries(COLUMNS).map(([name, read]) => [name, median(reports.map(read))]),
    );
  }
  console.table(rows);
} finally {
  await shop.stop();
}
