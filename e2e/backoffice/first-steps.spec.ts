import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { field, openTab, saveSettings } from './settings-steps.ts';
import { addPart, button, confirm, expectToast, openAs, openScreen, placeOrder } from './steps.ts';

const checklistOf = (page) => page.getByRole('region', { name: 'Get ready to trade' });

test('the owner keeps the defaults, which are answers too, and removes the samples', async ({
  page,
  shop,
}) => {
  await openAs(page, await shop.owner(), '/admin');
  const checklist = checklistOf(page);
  const offer = page.getByRole('region', { name: 'Can customers buy your last unit?' });
  await expect(checklist).toContainText('0 of 9 done');
  await expect(offer).toContainText('from 2 to 10');
  await expectAccessibleAtBothWidths(page);
  await button(offer, 'Always keep one back').click();
  await expectToast(page, 'Settings saved');
  await expect(offer).toHaveCount(0);
  expect(await shop.api('GET', '/settings')).toMatchObject({
    quantityLimits: 'strict',
    chosen: ['quantityLimits'],
  });

  await checklist.getByRole('link', { name: 'Tax', exact: true }).click();
  await saveSettings(page);
  await openTab(page, 'Delivery');
  await expect(page.getByText('Collection only')).toBeVisible();
  await saveSettings(page);
  // Empty details are no answer, even when saved.
  await openTab(page, 'Seller');
  await expect(field(page, 'Legal name')).toBeEmpty();
  await saveSettings(page);

  await openTab(page, 'Samples');
  await button(page, 'Remove all samples').click();
  await confirm(page, 'Remove samples');
  await expectToast(page, 'Samples removed');
  await expect(button(page, 'Remove all samples')).toHaveCount(0);
  for (const [notice, ...screen] of [
    ['The shelves are empty', 'Parts'],
    ['No reviews yet', 'Customers', 'Reviews'],
    ['No orders yet', 'Orders'],
  ]) {
    await openScreen(page, ...screen);
    await expect(page.getByText(notice)).toBeVisible();
  }
  await expectAccessibleAtBothWidths(page);

  await openScreen(page, 'Home');
  const done = checklist.getByRole('listitem').filter({ has: page.getByRole('img', { name: 'Done' }) });
  await expect(done.getByRole('link')).toHaveText(['Tax', 'Delivery', 'Quantity limits']);
});

test('starting to trade removes only the practice orders that the owner saw', async ({
  page,
  shop,
  expectError,
}) => {
  const owner = await shop.owner();
  const { seller } = await shop.api('GET', '/settings');
  const taxed = {
    seller: { ...seller, country: 'NL' },
    pricesIncludeTax: false,
    taxRates: [{ country: 'NL', region: '', rate: 21 }],
  };
  await shop.api('PUT', '/settings', { token: owner.token, body: taxed });
  const partId = await addPart(shop, owner);
  const order = await placeOrder(shop, owner, partId, 2);
  await shop.api('POST', `/order/${order._id}/payments`, { token: owner.token, body: { method: 'offline' } });
  await openAs(page, owner, '/admin');
  const checklist = checklistOf(page);
  await expect(page.getByRole('region', { name: 'Sales' })).toContainText('$48.38 from 1 order');

  await button(checklist, 'Start trading').click();
  await expect(page.getByLabel('remove my 1 practice order')).not.toBeChecked();
  await page.getByLabel('remove my 1 practice order').check();
  await placeOrder(shop, owner, partId, 1);
  expectError(/status of 409.*settings\/trading/);
  await confirm(page, 'Start trading');
  await expect(page.getByRole('dialog').getByText('There are now 2 orders')).toBeVisible();
  await expectAccessibleAtBothWidths(page);
  await confirm(page, 'Go back');
  await expect(page.getByRole('link', { name: '1 Awaiting payment' })).toBeVisible();

  await button(checklist, 'Start trading').click();
  await page.getByLabel('remove my 2 practice orders').check();
  await confirm(page, 'Start trading');
  await expectToast(page, 'Your shop is trading');
  await expect(checklist).toHaveCount(0);
  expect(await shop.api('GET', '/order', owner)).toEqual([]);
  expect(await shop.api('GET', '/parts')).toMatchObject([{ name: 'Test Cable', maxqty: 10 }]);

  await openScreen(page, 'Settings');
  await openTab(page, 'Payment');
  await expect(field(page, 'Currency')).toBeDisabled();
  await expect(page.getByText('The currency is locked')).toBeVisible();
});
