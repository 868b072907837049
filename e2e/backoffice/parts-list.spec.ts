import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { addPart, button, choose, confirm, expectToast, NO_SAMPLES, openAs, rows } from './steps.ts';

test.use(NO_SAMPLES);

test('the list of parts pages, sorts, filters, deletes and recovers from a failure', async ({
  page,
  shop,
  expectError,
}) => {
  const owner = await shop.owner();
  for (let number = 10; number < 37; number++) {
    const details = {
      name: `Bolt ${number}`,
      price: number,
      hidden: number === 11,
      maxqty: number === 12 ? 0 : 9,
    };
    await addPart(shop, owner, details);
  }
  expectError(/ERR_FAILED.*api\/parts/);
  await page.route('**/api/parts?*', (route) => route.abort());
  await openAs(page, owner, '/admin/parts');
  await expect(page.getByText('This could not be loaded')).toBeVisible();
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(rows(page)).toHaveCount(25);

  await button(page, 'Go to next page').click();
  await expect(rows(page)).toHaveText([/Bolt 11.*hidden/, /Bolt 10/]);
  await expectAccessibleAtBothWidths(page);
  await page.getByRole('button', { name: 'Sort by price' }).click();
  await expect(rows(page).first()).toContainText('$10.00');
  await expect(rows(page)).toHaveCount(25);

  await choose(page, 'Visibility', 'Hidden');
  await expect(rows(page)).toHaveText([/Bolt 11/]);
  await page.getByLabel('Search').fill('no such part');
  await button(page, 'Clear search and filters').click();
  await expect(rows(page)).toHaveCount(25);
  await expect(page.getByLabel('Search')).toHaveValue('');
  await page.getByLabel('Search').fill('bolt 36');
  await expect(rows(page)).toHaveText([/Bolt 36/]);
  await page.getByLabel('Search').fill('titanium bolt 36');
  await expect(page.getByText('results for “bolt 36”, without “titanium”')).toBeVisible();
  await page.getByLabel('Search').fill('');
  await choose(page, 'Stock', 'Sold out');
  await expect(rows(page).last()).toContainText('Bolt 12');

  await rows(page).last().getByRole('checkbox').check();
  await expect(page.getByText('1 part selected')).toBeVisible();
  await button(page, 'Delete Bolt 12').click();
  await expect(page.getByRole('dialog')).toContainText('Delete Bolt 12?');
  await expectAccessibleAtBothWidths(page);
  await confirm(page, 'Go back');
  await button(page, 'Delete Bolt 12').click();
  await confirm(page, 'Delete');
  await expectToast(page, 'deleted');
  await expect(page.getByRole('link', { name: 'Bolt 12' })).toHaveCount(0);
  await expect(page.getByText('1 part selected')).toHaveCount(0);
  expect(await shop.api('GET', '/parts')).toHaveLength(25);
});

test('a search ranks by relevance until a sort is chosen', async ({ page, shop }) => {
  const owner = await shop.owner();
  await addPart(shop, owner, { name: 'Test Zephyr Filter' });
  await addPart(shop, owner, { name: 'Newer Test Filter', description: 'Zephyr style.' });
  await openAs(page, owner, '/admin/parts');
  await page.getByLabel('Search', { exact: true }).fill('zephyr');
  await expect(rows(page)).toHaveText([/Test Zephyr/, /Newer Test/]);
  await page.getByRole('button', { name: 'Sort by part' }).click();
  await expect(rows(page)).toHaveText([/Newer Test/, /Test Zephyr/]);
  await button(page, 'Best match first').click();
  await expect(rows(page)).toHaveText([/Test Zephyr/, /Newer Test/]);
  await page.getByRole('link', { name: 'Test Zephyr Filter' }).click();
  const inShop = page.getByRole('link', { name: 'View in the shop' });
  await expect(inShop).toHaveAttribute('href', '/parts/test-zephyr-filter');
});
