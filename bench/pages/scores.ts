import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { launch } from 'chrome-launcher';
import { startShop } from '../../e2e/support/shop.ts';
import { findChromium } from '../../scripts/chromium.js';
import { startBrandedShop } from './branded-shop.ts';

const LIGHTHOUSE = fileURLToPath(new URL('node_modules/lighthouse/cli/index.js', import.meta.url));
const RUNS = 3;

const [sample, branded] = [await startShop({}), await startBrandedShop()];
const pagesOf = (name, { url }, paths) => paths.split(' ').map((path) => [`${name} ${path}`, url + path]);
const PAGES = process.env.PAGES
  ? pagesOf(...(process.env.BRANDED ? ['Branded', branded] : ['Sample', sample]), process.env.PAGES)
  : [
      ...pagesOf('Sample', sample, '/ /parts /parts/clutch-cable /bikes/honda/cbr600rr'),
      ...pagesOf(
        'Branded',
        branded,
        '/ /parts /categories/brakes /parts/sample-part-1 /diagrams/crankcase-1 /checkout',
      ),
    ];
// One browser for all runs. On two cores, the start of a new one would be counted against the page.
const browser = await launch({
  chromePath: findChromium() ?? chromium.executablePath(),
  chromeFlags: ['--headless', '--no-sandbox'],
});

/** Lighthouse empties the cache but not local storage, so the checkout is audited with these in the basket. */
async function fillBasket() {
  const connection = await chromium.connectOverCDP(`http://127.0.0.1:${browser.port}`);
  const page = await connection.contexts()[0].newPage();
  for (const number of [1, 2, 3]) {
    await page.goto(`${branded.url}/parts/sample-part-${number}`, { waitUntil: 'networkidle' });
    await page.getByRole('button', { name: 'Add to basket' }).first().click();
    await page.getByRole('link', { name: `Basket (${number})` }).waitFor();
  }
  await page.close();
  await connection.close();
}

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

/** Lighthouse's defaults: an emptied cache, and a mid-range phone on slow 4G. */
async function lighthouse(url) {
  const flags = ['--output=json', '--quiet', '--no-enable-error-reporting', '--disable-full-page-screenshot'];
  const words = [LIGHTHOUSE, url, `--port=${browser.port}`, ...flags];
  const { stdout } = await promisify(execFile)(process.execPath, words, { maxBuffer: 2 ** 26 });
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

try {
  const rows = {};
  for (const [page, url] of PAGES) {
    console.error(`Auditing ${page}, ${RUNS} times.`);
    if (url === `${branded.url}/checkout`) await fillBasket();
    const reports = [];
    while (reports.length < RUNS) reports.push(await audit(url));
    rows[page] = Object.fromEntries(
      Object.entries(COLUMNS).map(([name, read]) => [name, median(reports.map(read))]),
    );
  }
  console.table(rows);
} finally {
  browser.kill();
  await Promise.all([sample.stop(), branded.stop()]);
}
