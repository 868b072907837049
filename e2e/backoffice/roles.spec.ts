import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import {
  addPart,
  button,
  confirm,
  expectToast,
  fact,
  NO_SAMPLES,
  openAs,
  openScreen,
  rows,
} from './steps.ts';

test.use(NO_SAMPLES);

const menu = (page) => page.getByRole('navigation', { name: 'Back office' }).getByRole('link');

test('the owner makes a colleague staff, who keeps stock but cannot touch prices', async ({ page, shop }) => {
  const owner = await shop.owner();
  const colleague = await shop.customer();
  const id = await addPart(shop, owner, { maxqty: 2 });
  await openAs(page, owner, '/admin/users');
  await button(page, `customer: change the role of ${colleague.email}`).click();
  await page.getByRole('radio', { name: /^Staff/ }).check();
  await expectAccessibleAtBothWidths(page);
  await confirm(page, 'Save role');
  await expectToast(page, 'Role changed to staff');

  await openAs(page, colleague, '/admin');
  await expect(menu(page)).toHaveText(['Home', 'Orders', 'Parts']);
  await page.getByRole('region', { name: 'Low stock' }).getByRole('link', { name: 'Test Cable' }).click();
  await expect(page).toHaveURL(`/admin/parts/${id}`);
  await expect(fact(page, 'Price')).toHaveText('$19.99');
  await expect(page.getByRole('textbox')).toHaveCount(0);
  await expect(button(page, 'Delete')).toHaveCount(0);
  await button(page, 'Adjust stock').click();
  await page.getByLabel('Units', { exact: true }).fill('3');
  await page.getByLabel('Reason').fill('Delivery');
  await confirm(page, 'Adjust');
  await expectToast(page, 'The shelf now holds 5');

  await openScreen(page, 'Parts');
  await expect(rows(page)).toHaveText([/Test Cable/]);
  await expect(page.getByRole('checkbox')).toHaveCount(0);
  for (const path of ['/admin/parts/create', '/admin/settings']) {
    await page.goto(path);
    await expect(page.getByText('This is not part of your role')).toBeVisible();
  }
});

test('a manager has every screen but the settings, and changes no role', async ({ page, shop }) => {
  const owner = await shop.owner();
  const manager = await shop.customer();
  const rider = await shop.customer();
  await shop.api('PUT', `/user/role/${manager.email}`, { token: owner.token, body: { role: 'manager' } });
  await openAs(page, manager, '/admin/users');
  await expect(button(page, `block: ${rider.email}`)).toBeVisible();
  await expect(page.getByRole('button', { name: /admin:|change the role/ })).toHaveCount(0);
  // No part names a bike, and neither the warehouse nor trade is in use.
  await expect(menu(page)).toHaveText([
    'Home',
    'Orders',
    'Parts',
    'Customers',
    'Users',
    'Reviews',
    'Mail',
    'Reports',
  ]);
  await openScreen(page, 'Orders', 'Coupons');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coupons');
});
