import sharp from 'sharp';
import { logIn } from '../storefront/helpers.ts';
import { expect, expectAccessibleAtBothWidths, PHONE, test } from '../support/test.ts';
import {
  addPart,
  button,
  comeBack,
  confirm,
  expectToast,
  fact,
  NO_SAMPLES,
  openAs,
  openScreen,
  placeOrder,
  rows,
  savePart,
} from './steps.ts';

test.use(NO_SAMPLES);

test('the owner adds a part that riders missed, and loses nothing when a step fails', async ({
  page,
  shop,
  expectError,
}) => {
  const owner = await shop.owner();
  await shop.api('GET', `/search?${new URLSearchParams({ submitted: 'true', filter: '{"q":"hose"}' })}`);
  await openAs(page, owner, '/admin/searches');
  await page.getByRole('link', { name: 'Add a part for hose' }).click();
  await expect(page.getByLabel('Name')).toHaveValue('hose');
  await page.getByLabel('Name').fill('');
  await button(page, 'Add part').click();
  await expect(page.getByText('Value is Required')).toHaveCount(3);
  for (const message of ['Name is Required', 'Description is Required', 'image is Required']) {
    await expect(page.getByText(message)).toBeVisible();
  }
  await expect(page.getByLabel('Name')).toBeFocused();
  await expectAccessibleAtBothWidths(page);

  await page.setViewportSize(PHONE);
  await page.getByLabel('Name').fill('Test Brake Hose');
  await page.getByLabel('Description').fill('Braided steel.');
  await page.getByLabel('Price (USD)').fill('12,50');
  await expect(page.getByText('Enter an amount such as 19.99')).toBeVisible();
  await page.getByLabel('Price (USD)').fill('12.5');
  await page.getByLabel('Minimum quantity').fill('2');
  await page.getByLabel('Available quantity').fill('10');
  await expect(fact(page, 'Customers see')).toHaveText('Order from 3 to 9');

  expectError(/status of 4\d\d.*api\/images/);
  const picker = page.getByLabel('Choose or drop a picture');
  await picker.setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('Only text.') });
  await expect(page.getByText(/notes\.png was not uploaded\. .*JPEG/)).toBeVisible();
  const photo = sharp({ create: { width: 1600, height: 1200, channels: 3, background: '#888' } }).jpeg();
  await picker.setInputFiles({ name: 'hose.jpg', mimeType: 'image/jpeg', buffer: await photo.toBuffer() });
  await expect(page.getByText('Replace the picture')).toBeVisible();

  expectError(/ERR_FAILED.*api\/addpart/);
  await page.route('**/api/addpart', (route) => route.abort(), { times: 1 });
  await button(page, 'Add part').click();
  await expect(page.getByRole('alert')).toContainText('The shop cannot be reached');
  await page.getByRole('link', { name: 'All parts' }).click();
  await confirm(page, 'Stay');

  // The session ends, and she logs in again in another tab.
  await shop.api('POST', '/auth/logout', owner);
  expectError(/status of 401/);
  await button(page, 'Add part').click();
  const ended = page.getByRole('dialog', { name: 'Your session has ended' });
  const [tab] = await Promise.all([
    page.context().waitForEvent('page'),
    ended.getByRole('link', { name: 'Login' }).click(),
  ]);
  await logIn(tab, owner);
  await expect(ended).toHaveCount(0);
  await expect(tab.getByRole('navigation', { name: 'Back office' })).toBeVisible();
  await tab.close();

  await button(page, 'Add part').click();
  await expectToast(page, 'Product add is Success');
  await expect(rows(page).first()).toContainText(/Test Brake Hose.*\$12\.50/);
  await expect(rows(page).first().locator('img')).toHaveAttribute('src', /^\/images\//);
  const added = (await shop.api('GET', '/parts')).filter(({ name }) => name === 'Test Brake Hose');
  expect(added).toMatchObject([{ description: 'Braided steel.', price: 12.5, minqty: 2, maxqty: 10 }]);
  await openScreen(page, 'Missed searches');
  await expect(page.getByText('No missed searches')).toBeVisible();
});

test('editing a part while it sells leaves the stock as the sales left it', async ({ page, shop }) => {
  const owner = await shop.owner();
  const rider = await shop.customer();
  const id = await addPart(shop, owner);
  const stored = () => shop.api('GET', `/parts/${id}`, owner);
  await openAs(page, owner, `/admin/parts/${id}`);
  await page.getByLabel('Description').fill('A better cable.');
  await placeOrder(shop, rider, id, 3);
  expect(await savePart(page)).toEqual({ description: 'A better cable.' });
  expect(await stored()).toMatchObject({ description: 'A better cable.', maxqty: 7, onHand: 10 });
  await expect(fact(page, 'Available quantity')).toHaveText('7');
  await expect(fact(page, 'On the shelf')).toHaveText('10');
  await expect(fact(page, 'Reserved for open orders')).toHaveText('3');

  // One is sold between the stock being saved and the page reading it back.
  async function sellBeforeAnswering(route) {
    const response = await route.fetch();
    await placeOrder(shop, rider, id, 1);
    await route.fulfill({ response });
  }
  await page.route(`**/api/parts/${id}/stock`, sellBeforeAnswering, { times: 1 });
  await button(page, 'Adjust stock').click();
  await page.getByLabel('Units', { exact: true }).fill('14');
  await page.getByLabel('Reason').fill('Delivery');
  await confirm(page, 'Adjust');
  await expectToast(page, 'The shelf now holds 24');
  await expect(fact(page, 'Available quantity')).toHaveText('20');

  // Coming back to the tab refreshes the stock and keeps the typing. A part needs no picture or description.
  await page.getByLabel('Description').fill('');
  await button(page, 'Remove the picture').click();
  await placeOrder(shop, rider, id, 2);
  await comeBack(page);
  await expect(fact(page, 'Available quantity')).toHaveText('18');
  await page.getByLabel('Hide from the shop').check();
  expect(await savePart(page)).toEqual({ description: '', img: '', hidden: true });
  expect(await stored()).toMatchObject({ maxqty: 18, onHand: 24, hidden: true });

  await page.getByLabel('Name').fill('Never saved');
  await button(page, 'Delete').click();
  await confirm(page, 'Delete');
  await expectToast(page, 'deleted');
  await expect(page.getByText('The shelves are empty')).toBeVisible();
});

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

  await page.getByLabel('Visibility').selectOption('Hidden');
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
  await page.getByRole('combobox', { name: 'Stock' }).selectOption('Sold out');
  await expect(rows(page).last()).toContainText('Bolt 12');

  await button(page, 'Delete Bolt 12').click();
  await expect(page.getByRole('dialog')).toContainText('Delete Bolt 12?');
  await expectAccessibleAtBothWidths(page);
  await confirm(page, 'Go back');
  await button(page, 'Delete Bolt 12').click();
  await confirm(page, 'Delete');
  await expectToast(page, 'deleted');
  await expect(page.getByRole('link', { name: 'Bolt 12' })).toHaveCount(0);
  expect(await shop.api('GET', '/parts')).toHaveLength(25);
});
