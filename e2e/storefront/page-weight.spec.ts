import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { shareShop } from '../support/share-shop.ts';
import { slowLine } from '../support/slow-line.ts';
import { expect, PHONE, test } from '../support/test.ts';
import { button, link, region } from './helpers.ts';

shareShop({});

/** Every script that the page loads, inline ones too. */
async function scriptsOf(page, path, ready) {
  // The page before this one may still be fetching scripts of its own.
  await page.goto('about:blank');
  const addresses = [];
  const collect = (request) => request.resourceType() === 'script' && addresses.push(request.url());
  page.on('request', collect);
  await page.goto(path);
  await expect(ready).toBeVisible();
  page.off('request', collect);
  const inline = await page.evaluate(() => [...document.scripts].map((script) => script.text).join(''));
  const bodies = addresses.map(async (address) =>
    (await page.request.get(address, { failOnStatusCode: true })).text(),
  );
  return [...(await Promise.all(bodies)), inline];
}

const layoutShift = (page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.value, 0);
  });

const drawn = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

const gzipped = (scripts) => scripts.reduce((sum, script) => sum + gzipSync(script).length, 0);

test('pages keep to their JavaScript budgets, and the home page holds still', async ({
  page,
  expectError,
}) => {
  expectError(/status of 404/);
  for (const path of ['/blogs', '/portfolio', '/no-such-page']) {
    const scripts = await scriptsOf(page, path, link(page, 'Login'));
    expect(scripts.join(''), path).toContain('accessToken');
    expect(scripts.join('').length, path).toBeLessThan(10_000);
  }

  const loaded = page
    .locator('main')
    .filter({ has: region(page, 'Parts').getByRole('article') })
    .filter({ has: region(page, 'Reviews').getByRole('article') });
  for (const viewport of [page.viewportSize(), PHONE]) {
    await page.setViewportSize(viewport);
    const scripts = await scriptsOf(page, '/', loaded);
    expect(gzipped(scripts)).toBeLessThan(100_000);
    expect(scripts.join('')).not.toContain('ZodError');
    expect(await layoutShift(page)).toBeLessThan(0.02);
  }
});

test("the catalogue's pages hold still for a rider with a bike in the garage", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('/parts?make=Honda&model=CBR600RR&year=2009');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await button(page, '2009 Honda CBR600RR Change').click();
  await button(page, 'Find parts').click();
  for (const path of ['/parts', '/parts/clutch-cable']) {
    const scripts = await scriptsOf(page, path, page.getByRole('button', { name: /^2009 Honda CBR600RR/ }));
    expect(scripts.join('')).not.toContain('ZodError');
    expect(await layoutShift(page), path).toBeLessThan(0.02);
  }
});

test('the first slide holds still when its picture arrives before its text', async ({ page, shop }) => {
  const line = await slowLine(shop, /<img src="[^"]*slides\/1[^>]*>/);
  await page.goto(line.url, { waitUntil: 'commit' });
  const picture = page.locator('#carousel img').first();
  await expect(picture).toBeVisible();
  await drawn(page);
  const alone = await picture.boundingBox();
  line.sendRest();
  await expect(region(page, 'Parts').getByRole('article').first()).toBeVisible();
  await page.evaluate(() => document.fonts.ready);
  expect(await picture.boundingBox()).toEqual(alone);
  await page.goto('about:blank');
  line.close();
});

test('pages hold still when the fonts arrive late', async ({ page }) => {
  for (const viewport of [page.viewportSize(), PHONE]) {
    await page.setViewportSize(viewport);
    for (const path of ['/', '/parts', '/portfolio']) {
      let sendFonts;
      const released = new Promise((resolve) => {
        sendFonts = resolve;
      });
      await page.route('**/*.woff2', (route) => released.then(() => route.continue()));
      await page.goto(path, { waitUntil: 'domcontentloaded' });
      await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
      sendFonts();
      await page.evaluate(() => document.fonts.ready);
      await drawn(page);
      expect(await layoutShift(page), `${path} at ${viewport.width}`).toBeLessThan(0.02);
      await page.unrouteAll({ behavior: 'wait' });
    }
  }
});

test.describe('on a phone with a sharp screen', () => {
  test.use({ viewport: PHONE, deviceScaleFactor: 2 });

  test('a gallery loads middle-sized pictures, and the later ones only when they are near', async ({
    page,
    shop,
  }) => {
    const { token } = await shop.owner();
    const images = [];
    for (const background of ['red', 'green', 'blue', 'teal']) {
      const picture = sharp({ create: { width: 1280, height: 100, channels: 3, background } });
      images.push({ url: await shop.upload(token, await picture.png().toBuffer()), alt: background });
    }
    const path = '/parts/floating-brake-disc-320-mm';
    const { _id } = await shop.api('GET', path);
    await shop.api('PUT', `/parts/${_id}`, { token, body: { images } });

    await page.goto(path);
    await expect(page.locator('#picture-1 img')).toHaveJSProperty('complete', true);
    await drawn(page);
    const source = (number) => page.locator(`#picture-${number} img`).evaluate((img) => img.currentSrc);
    expect(await source(1)).toMatch(/-640\.webp$/);
    expect(await source(4)).toBe('');
    await link(page, 'Show picture 4').click();
    await expect.poll(() => source(4)).toMatch(/-640\.webp$/);
  });
});
