import { expect, test } from '../support/test.ts';
import {
  addPart,
  button,
  confirm,
  expectAccessibleAtBothWidths,
  expectToast,
  openAsOwner,
  placeOrder,
} from './steps.ts';

test('the owner changes every setting, and the currency locks once the shop trades', async ({
  page,
  shop,
  expectError,
}) => {
  const owner = await openAsOwner(page, shop, '/admin/settings');
  await page.getByRole('combobox', { name: 'Currency' }).selectOption('EUR');
  await page.getByLabel('Payment instructions').fill('Pay by transfer.\nQuote your order number.');
  await page.getByLabel('Sell down to the last unit').check();
  await page.getByLabel('Days to pay').fill('14');
  const figure = page.getByRole('group', { name: 'Figure 1' });
  await figure.getByLabel('Value').fill('250');
  await figure.getByLabel('Trend').selectOption('Up');
  await page.getByLabel('Instagram').fill('not an address');

  expectError(/status of 400.*api\/settings/);
  await button(page, 'Save settings').click();
  await expect(page.getByRole('alert')).toContainText('https://');
  await expectAccessibleAtBothWidths(page);
  await page.getByLabel('Instagram').fill('https://example.com/shop');
  await button(page, 'Save settings').click();
  await expectToast(page, 'Settings saved');
  await expect(page.getByText('Unsaved changes')).toHaveCount(0);
  expect(await shop.api('GET', '/settings')).toMatchObject({
    currency: 'EUR',
    paymentInstructions: 'Pay by transfer.\nQuote your order number.',
    quantityLimits: 'inclusive',
    unpaidOrderDays: 14,
    figures: [{ label: 'Customers', value: '250', trend: 'up' }, { value: '30K' }, { value: '1,200' }],
    socialLinks: { facebook: '', instagram: 'https://example.com/shop', youtube: '' },
  });

  const order = await placeOrder(shop, owner, await addPart(shop, owner), 1);
  await shop.api('POST', `/order/${order._id}/payments`, { token: owner.token, body: { method: 'offline' } });
  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Currency' })).toBeDisabled();
  await expect(page.getByText('The currency is locked')).toBeVisible();

  await page.getByLabel('Days to pay').fill('3');
  await button(page, 'Remove all samples').click();
  await confirm(page, 'Remove samples');
  await expectToast(page, 'Samples removed');
  expect(await shop.api('GET', '/parts')).toMatchObject([{ name: 'Test Cable' }]);
  await button(page, 'Save settings').click();
  await expectToast(page, 'Settings saved');
  expect(await shop.api('GET', '/settings')).toMatchObject({ currency: 'EUR', unpaidOrderDays: 3 });
});
