import sharp from 'sharp';
import { logIn } from '../storefront/helpers.ts';
import { expect, expectAccessibleAtBothWidths, PHONE, test } from '../support/test.ts';
import {
  button,
  expectToast,
  fact,
  NO_SAMPLES,
  openAs,
  openScreen,
  rows,
  whenAskedToLeave,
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
  await expect(page.getByText('Enter a number in digits, with a point before any decimals')).toBeVisible();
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
  await expect(page.getByLabel('Barcode')).toBeHidden();

  expectError(/ERR_FAILED.*api\/addpart/);
  await page.route('**/api/addpart', (route) => route.abort(), { times: 1 });
  await button(page, 'Add part').click();
  await expect(page.getByRole('alert')).toContainText('The shop cannot be reached');
  await whenAskedToLeave(page, 'dismiss', () => page.getByRole('link', { name: 'All parts' }).click());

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

test('missed searches are sorted, acted on and dismissed', async ({ page, shop }) => {
  const owner = await shop.owner();
  for (const q of ['sidecar "wheel" & 100%', 'sidecar "wheel" & 100%', 'flux capacitor']) {
    await shop.api(
      'GET',
      `/search?${new URLSearchParams({ submitted: 'true', filter: JSON.stringify({ q }) })}`,
    );
  }
  await openAs(page, owner, '/admin/searches');
  await expect(rows(page)).toHaveText([/sidecar/, /flux/]);
  await expect(rows(page).first().getByRole('cell').nth(1)).toHaveText('2');
  await expectAccessibleAtBothWidths(page);
  await page.getByRole('button', { name: 'Sort by searched for' }).click();
  await expect(rows(page)).toHaveText([/flux/, /sidecar/]);
  await button(page, 'Dismiss flux capacitor').click();
  await expectToast(page, 'Search dismissed');
  await page.getByRole('link', { name: 'Add a part for sidecar' }).click();
  await expect(page.getByLabel('Name')).toHaveValue('sidecar "wheel" & 100%');
  await whenAskedToLeave(page, 'accept', () => openScreen(page, 'Missed searches'));
  await expect(rows(page)).toHaveText([/sidecar/]);
});
