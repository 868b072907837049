import { expect, expectAccessible, test } from '../support/test.ts';
import { addPart, button, NO_SAMPLES, openAs, placeOrder, rows } from './steps.ts';

test.use(NO_SAMPLES);

test('one box finds orders, parts and customers, and a phone has the whole menu', async ({
  page,
  shop,
  expectError,
}) => {
  const owner = await shop.owner();
  const rider = await shop.customer();
  const fitment = [{ make: 'Honda', model: 'CB500F' }];
  const id = await addPart(shop, owner, { sku: 'TC-77', barcode: '4006381333931', fitment });
  for (const size of [1, 2, 3, 4]) await addPart(shop, owner, { name: `Test Cable ${size}` });
  const order = await placeOrder(shop, rider, id, 1);
  const box = page.getByRole('combobox', { name: 'Quick find' });
  const find = async (text) => {
    await page.keyboard.press('Control+k');
    await page.keyboard.type(`${text}\n`);
  };
  await openAs(page, owner, '/admin');

  await box.fill('test');
  await expect(page.getByRole('option')).toHaveText([
    /^#\d+ Test Rider.*\$19\.99$/,
    ...Array(4).fill(/^Test Cable.*available$/),
    'All 5 parts',
    /^Test Rider.*@example\.com$/,
  ]);
  await expectAccessible(page);
  await page.getByRole('option', { name: 'All 5 parts' }).click();
  await expect(rows(page)).toHaveCount(5);
  await expect(box).toHaveValue('');

  // The order has this SKU too.
  await find('tc-77');
  await expect(page).toHaveURL(`/admin/parts/${id}`);
  await find(`#${order.number}`);
  await expect(page).toHaveURL(`/admin/orders/${order._id}`);
  await find('4006381333931');
  await expect(page).toHaveURL(`/admin/parts/${id}`);
  await find(rider.email);
  await expect(page).toHaveURL(`/admin/customers/${order.userId}`);
  await find('zzzz');
  await expect(page.getByText('No order, part or customer matches.')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(box).toHaveValue('');

  expectError(/503/);
  await page.route('**/api/user?*', (route) => route.fulfill({ status: 503, json: { message: 'Not now.' } }));
  await box.fill('cable');
  await expect(page.getByText('Not now.')).toBeVisible();
  await page.keyboard.press('Escape');

  await page.setViewportSize({ width: 390, height: 844 });
  await button(page, 'Menu').click();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Kits' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/kits/i);
  await expect(page.getByRole('navigation', { name: 'Back office' })).toBeHidden();
});
