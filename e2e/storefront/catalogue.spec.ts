import { shareShop } from '../support/share-shop.ts';
import {
  expect,
  expectAccessible,
  expectAccessibleAtBothWidths,
  PHONE,
  signIn,
  test,
} from '../support/test.ts';
import { button, fill, link, logIn } from './helpers.ts';
import { hydrated, names, select, stockShelves } from './shelves.ts';

shareShop({ SAMPLE_DATA: 'false' }, stockShelves);
test.use({ viewport: PHONE });

async function openCatalogue(page) {
  await page.goto('/blogs');
  await link(page, 'All parts').click();
  await expect(names(page)).toHaveCount(5);
  await hydrated(page);
}

async function search(page, text) {
  await page.getByLabel('Search parts').fill(text);
  await page.keyboard.press('Enter');
}

test('a rider filters and sorts, and Back undoes the last step', async ({ page }) => {
  await openCatalogue(page);
  await select(page, 'Brand', { label: 'Acme (2)' });
  await select(page, 'Sort by', 'Highest price');
  await expect(page).toHaveURL('/parts?brand=Acme&sort=-price');
  await expect(names(page)).toHaveText(['Sprocket', 'Sintered Pads']);
  await page.goBack();
  await expect(names(page)).toHaveText(['Sintered Pads', 'Sprocket']);
  const inFirstRow = async () => {
    const tops = await page
      .getByRole('article')
      .evaluateAll((cards) => cards.map(({ offsetTop }) => offsetTop));
    return tops.filter((top) => top === tops[0]).length;
  };
  await page.goBack();
  await expect(names(page)).toHaveCount(5);
  expect(await inFirstRow()).toBe(2);
  await page.setViewportSize({ width: 1280, height: 900 });
  expect(await inFirstRow()).toBe(4);
  await expectAccessibleAtBothWidths(page);

  await link(page, 'List view').click();
  await link(page, 'Drive 1').click();
  await expect(link(page, 'List view')).toHaveAttribute('aria-current');
  await expect(link(page, 'Sprockets 1')).toHaveAttribute('href', '/categories/drive/sprockets');
  await expectAccessible(page);
});

test('a rider goes through the pictures, zooms in, and takes the quantity to the basket and the order form', async ({
  page,
  shop,
}) => {
  await page.goto('/parts/sprocket');
  await hydrated(page);
  const picture = (name, within = page) => within.getByRole('img', { name });
  await link(page, 'Show picture 3').click();
  await expect(picture('chain-lube')).toBeInViewport({ ratio: 0.9 });
  await page.keyboard.press('ArrowLeft');
  await picture('drive-chain').click();
  const zoom = page.getByRole('dialog');
  await expect(zoom).toContainText('2 of 3');
  await picture('drive-chain', zoom).click();
  expect((await picture('drive-chain', zoom).boundingBox()).width).toBe(3 * PHONE.width);
  await page.keyboard.press('Enter');
  await page.mouse.wheel(PHONE.width, 0);
  await expect(zoom).toContainText('3 of 3');
  await page.keyboard.press('Escape');
  await expect(link(page, 'chain-lube')).toBeFocused();
  await expect(picture('chain-lube')).toBeInViewport({ ratio: 0.9 });

  await fill(page, { Quantity: '10' });
  await expect(page.getByText('Order from 1 to 9.')).toBeVisible();
  for (const name of ['Add to basket', 'buy now']) await expect(button(page, name)).toBeDisabled();
  await fill(page, { Quantity: '2' });
  await button(page, 'One more').click();
  await button(page, 'Add to basket').click();
  await expect(page.getByText('Added 3 to your basket.')).toBeVisible();
  await link(page, 'buy now').click();
  await logIn(page, await shop.customer());
  await expect(page.getByRole('dialog').getByLabel('Quantity')).toHaveValue('3');
});

test('a search explains what it changed, and each one that misses is counted once', async ({
  page,
  shop,
}) => {
  await openCatalogue(page);
  await search(page, 'sproket');
  await expect(page.getByRole('status')).toContainText('these are the closest matches for “sprocket”');
  await search(page, 'golden sprocket');
  await expect(page.getByRole('heading', { name: '1 part for “sprocket”' })).toBeVisible();
  await expect(page.getByRole('status')).toContainText('without “golden”');
  await search(page, '2009 cbr600rr pads');
  await expect(page.getByRole('status')).toContainText('Your search names a bike: 2009 Honda CBR600RR.');
  await search(page, 'flywheel');
  await expect(page.getByText('No parts match')).toBeVisible();
  await select(page, 'Sort by', 'Newest');
  await expect(link(page, 'Ask us for it')).toHaveAttribute('href', /^\/ask\?name=/);
  await link(page, 'Show all parts').click();
  await expect(names(page)).toHaveCount(5);

  const misses = await shop.api('GET', '/search-misses', await shop.owner());
  expect(misses.map(({ query, count }) => `${query}: ${count}`).sort()).toEqual([
    'flywheel: 1',
    'golden sprocket: 1',
  ]);
});

test('parts that could not be loaded come with Try again', async ({ page, expectError }) => {
  await openCatalogue(page);
  expectError(/ERR_FAILED/);
  await page.route('**/api/search?*', (route) => route.abort());
  await select(page, 'Sort by', 'Newest');
  await expect(page.getByRole('alert')).toContainText('The parts could not be loaded');
  await page.unrouteAll();
  await button(page, 'Try again').press('Enter');
  await expect(link(page, 'Gloves M')).toBeVisible();
  await expect(page.locator('main:focus-within')).toHaveCount(1);
  await link(page, 'Gloves M').click();
  await expect(page).toHaveURL('/parts/gloves-m');
});

test('a rider asks to be told when a sold-out size is back', async ({ page, shop }) => {
  const rider = await shop.customer();
  await signIn(page, rider);
  await page.goto('/parts/gloves-m');
  await page.getByRole('link', { name: 'Large Sold out' }).click();
  await expect(page.getByRole('main')).toContainText(
    /Available quantity\s*1\s*The shop keeps the last one back/,
  );
  await expect(page.getByLabel('Email')).toHaveValue(rider.email);
  await button(page, 'Tell me when it is back').click();
  await expect(page.getByText(`We will write to ${rider.email}`)).toBeVisible();
  await expectAccessible(page);
});
