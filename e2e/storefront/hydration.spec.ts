import { shareShop } from '../support/share-shop.ts';
import { expect, test } from '../support/test.ts';
import { addPart, button, link } from './helpers.ts';
import { hydrated } from './shelves.ts';

shareShop({ SAMPLE_DATA: 'false' });

test('every island starts in a browser that never reports being idle', async ({ page, shop }) => {
  const fitment = [{ make: 'Yamaha', model: 'MT-07' }];
  const partId = await addPart(shop, await shop.owner(), { name: 'Sprocket', fitment });
  const { token } = await shop.customer();
  await shop.api('POST', '/review', { token, body: { rating: 4, comment: 'Fits well', partId } });
  // Chromium does this on a few loads in a hundred, too seldom for a test to wait for.
  await page.addInitScript(() => {
    window.requestIdleCallback = (callback, options) =>
      options?.timeout && setTimeout(callback, options.timeout);
  });

  for (const [path, islands] of Object.entries({ '/': 2, '/parts': 1, '/parts/sprocket': 5 })) {
    await page.goto(path);
    await expect(page.locator('astro-island:not([ssr])'), path).toHaveCount(islands);
    await expect(page.locator('astro-island[ssr]'), path).toHaveCount(0);
  }
});

test('a press before its script has come counts once, unless the quantity was changed too', async ({
  page,
  shop,
}) => {
  await addPart(shop, await shop.owner(), { name: 'Lever', fitment: [{ make: 'Yamaha', model: 'MT-07' }] });
  let released;
  await page.route('**/_astro/client.*.js', (route) => released.then(() => route.continue()));
  async function beforeScripts(path, act) {
    let release;
    released = new Promise((resolve) => {
      release = resolve;
    });
    await page.goto(path, { waitUntil: 'domcontentloaded' });
    await act();
    await expect(page.locator('astro-island:not([ssr])')).toHaveCount(0);
    release();
    await hydrated(page);
  }
  const add = button(page, 'Add to basket');

  await beforeScripts('/parts/lever', async () => {
    await page.getByLabel('Quantity', { exact: true }).fill('5');
    await add.click();
  });
  await beforeScripts('/parts/lever', () => add.dblclick());
  await expect(link(page, 'Basket (1)')).toBeVisible();
  await beforeScripts('/parts?q=lever', () => add.click());
  await expect(link(page, 'Basket (2)')).toBeVisible();
  await beforeScripts('/bikes/yamaha/mt-07', () => button(page, 'Add to my garage').click());
  await expect(button(page, 'In your garage')).toBeVisible();
  await expect(link(page, 'Basket (2)')).toBeVisible();
});
