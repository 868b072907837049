import { expect, test } from '../support/test.ts';
import { addPart } from './helpers.ts';

test.use({ shopEnv: { SAMPLE_DATA: 'false' } });

test('every island starts in a browser that never reports being idle', async ({ page, shop }) => {
  const partId = await addPart(shop, await shop.owner(), { name: 'Sprocket' });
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
