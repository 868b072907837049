import { shareShop } from '../support/share-shop.ts';
import { expect, signIn, test } from '../support/test.ts';
import { addPart, button, card, link, region } from './helpers.ts';
import { names } from './shelves.ts';

shareShop({ SAMPLE_DATA: 'false' }, async (shop) => {
  const owner = await shop.owner();
  for (let number = 1; number <= 60; number++) await addPart(shop, owner, { name: `Washer ${number}` });
});

test('the home page shows more parts on request, and new ones when the tab is back in view', async ({
  page,
  shop,
}) => {
  const partRequests = [];
  page.on('request', (request) => request.url().includes('/api/parts') && partRequests.push(request));
  await page.goto('/');
  await expect(region(page, 'Parts').getByRole('article')).toHaveCount(48);
  await button(page, 'Show more parts').click();
  await expect(card(page, 'Washer 60')).toBeVisible();
  await expect(button(page, 'Show more parts')).toBeHidden();
  expect(partRequests).toHaveLength(2);

  await addPart(shop, await shop.owner(), { name: 'Washer 61' });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect(card(page, 'Washer 61')).toBeVisible();
});

test('Back returns to the same place in a long list', async ({ page, shop }) => {
  await signIn(page, await shop.owner());

  async function leaveAndReturn(name) {
    const part = link(page, name);
    await part.scrollIntoViewIfNeeded();
    const before = await part.boundingBox();
    await part.click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await page.goBack();
    await expect.poll(() => part.boundingBox()).toEqual(before);
  }

  await page.goto('/');
  await button(page, 'Show more parts').click();
  await leaveAndReturn('Washer 55');
  await link(page, 'Purchase').first().click();
  await leaveAndReturn('Washer 40');
  await link(page, 'Home').click();
  await expect(names(region(page, 'Parts'))).toHaveCount(48);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});
