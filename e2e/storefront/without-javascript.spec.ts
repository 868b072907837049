import { shareShop } from '../support/share-shop.ts';
import { expect, test } from '../support/test.ts';
import { button, fill, link, region } from './helpers.ts';
import { FITS_CBR, FOR_CBR, names, select, stockShelves } from './shelves.ts';

shareShop({ SAMPLE_DATA: 'false' }, async (shop) => {
  const { add, pads, owner } = await stockShelves(shop);
  for (let number = 1; number <= 20; number++) await add({ name: `Washer ${number}` });
  await shop.api('POST', '/review', {
    token: owner.token,
    body: { partId: pads, rating: 4, comment: 'Good bite.' },
  });
});
test.use({ javaScriptEnabled: false });

test('a rider pages, filters, keeps to the list view and looks at pictures', async ({ page }) => {
  await page.goto('/parts');
  await link(page, 'Next page').click();
  await expect(names(page)).toHaveText(['Washer 20']);
  await select(page, 'Category', { label: 'Brakes (2)' });
  await page.getByLabel('In stock').check();
  await button(page, 'Apply filters').click();
  await expect(names(page)).toHaveText(['Sintered Pads']);
  await link(page, 'Clear all').click();
  await expect(names(page)).toHaveCount(24);

  await link(page, 'List view').click();
  await link(page, 'Drive 1').click();
  await expect(link(page, 'List view')).toHaveAttribute('aria-current');
  await link(page, 'Sprocket').click();
  await link(page, 'Show picture 3').click();
  await expect(page.getByRole('img', { name: 'chain-lube' })).toBeInViewport({ ratio: 0.9 });
});

test('a rider picks a bike a step at a time', async ({ page }) => {
  await page.goto('/parts');
  for (const [label, value] of [
    ['Make', 'Yamaha'],
    ['Model', 'MT-07'],
    ['Make', 'Honda'],
    ['Model', 'CBR600RR'],
    ['Year', '2009'],
  ]) {
    await select(page, label, value);
    await button(page, 'Find parts').click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(value);
    await expect(page).not.toHaveTitle(/Honda MT-07/);
  }
  await expect(names(page)).toHaveText(['Sintered Pads', 'Gloves M', 'Gloves L']);
});

test('an old number leads to the new part, with its fit and its reviews', async ({ page }) => {
  await page.goto(`/parts?${FOR_CBR}`);
  await fill(page, { 'Search parts': '06455 MEE 006' });
  await button(page, 'Search').click();
  await expect(page.getByRole('status')).toContainText('06455-MEE-006 is an old number');
  await link(page, 'Sintered Pads').click();
  await expect(region(page, 'Fit')).toContainText(FITS_CBR);
  await expect(region(page, 'Reviews')).toContainText(/4\.0 out of 5.*Good bite\./s);

  await page.goto('/parts/organic-pads');
  await expect(page.getByText('This part has been replaced by Sintered Pads')).toBeVisible();
});

test("a part's page and the catalogue show a new price to the next visitor", async ({ page, shop }) => {
  const { token } = await shop.owner();
  const { _id } = await shop.api('GET', '/parts/sprocket');
  for (const price of [46, 47]) {
    await shop.api('PUT', `/parts/${_id}`, { token, body: { price } });
    for (const path of ['/parts', '/parts/sprocket']) {
      await page.goto(path);
      await expect(page.getByRole('main')).toContainText(`$${price}.00`);
    }
  }
});
