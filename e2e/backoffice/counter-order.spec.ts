import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { loseAnswer, openShop, SETTINGS, units } from './order-steps.ts';
import { addPart, button, expectToast, fact, NO_SAMPLES, openAs, pick } from './steps.ts';

test.use(NO_SAMPLES);

test('a phone order is entered, and a lost answer does not order twice', async ({
  page,
  shop,
  expectError,
}) => {
  expectError(/ERR_FAILED.*api\/order/);
  const { owner } = await openShop(shop);
  const rider = await shop.customer();
  await openAs(page, owner, '/admin/orders/create');
  await button(page, 'Place order').click();
  for (const message of ['Add at least one part', 'Name is Required'])
    await expect(page.getByText(message)).toBeVisible();
  await pick(page, 'Add a part', 'Test Cable');
  await pick(page, 'Add a part', 'Test Cable');
  await expect(units(page, 'Test Cable')).toHaveValue('2');
  await pick(page, 'Add a part', 'Test Lever');
  await pick(page, 'Account', rider.email);
  await units(page, 'Test Cable').fill('4');
  await page.getByLabel('Collection or delivery').selectOption('Parcel');
  await expect(page.getByLabel('Recipient')).toHaveValue(rider.name);
  await page.getByLabel('Street and number').fill('2 Test Lane');
  await page.getByLabel('City').fill('Test Town');
  await page.getByLabel('Phone (optional)').fill('abc');
  await button(page, 'Place order').click();
  for (const message of [
    'Must be a whole number from 1 to 3',
    'Postal code is Required',
    'Enter a phone number',
  ])
    await expect(page.getByText(message)).toBeVisible();
  await page.getByLabel('Postal code').fill('1234 AB');
  await page.getByLabel('Phone (optional)').fill('555 0100');
  await units(page, 'Test Cable').fill('3');
  await expect(fact(page, 'Total')).toHaveText('€100.00');
  await expect(fact(page, 'Includes tax (21%)')).toHaveText('€17.35');
  await expectAccessibleAtBothWidths(page);

  await loseAnswer(page, '**/api/order/counter');
  await button(page, 'Place order').click();
  await expect(page.getByText('The shop cannot be reached')).toBeVisible();
  await button(page, 'Place order').click();
  await expectToast(page, 'Order placed');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Order #1001');
  const [order, ...others] = await shop.api('GET', '/order', owner);
  expect(others).toEqual([]);
  expect(order).toMatchObject({ userId: rider._id, grandTotal: 100, tax: 17.35 });
});

test('a counter sale shows its new total when the tax or a price has changed meanwhile', async ({
  page,
  shop,
  expectError,
}) => {
  expectError(/status of 409.*order\/counter/);
  const owner = await shop.owner();
  const change = (body) => shop.api('PUT', '/settings', { token: owner.token, body });
  await change({ ...SETTINGS, pricesIncludeTax: false });
  const partId = await addPart(shop, owner, { price: 100 });
  await openAs(page, owner, '/admin/orders/create');
  await pick(page, 'Add a part', 'Test Cable');
  await page.getByLabel('Name', { exact: true }).fill('Walk-in');
  await page.getByLabel('Paid now').check();
  await units(page, 'Test Cable').press('Enter');
  await expect(page.getByRole('combobox', { name: 'Add a part' })).toBeFocused();
  await expect(fact(page, 'Total')).toHaveText('€121.00');

  await change({ taxRates: [{ country: 'NL', rate: 9 }] });
  await button(page, 'Place order').click();
  await expect(page.getByText('The amount due is €109.00')).toBeVisible();
  await expect(fact(page, 'Total')).toHaveText('€109.00');
  await shop.api('PUT', `/parts/${partId}`, { token: owner.token, body: { price: 200 } });
  await button(page, 'Place order').click();
  await expect(page.getByText('It is now €200.00')).toBeVisible();
  await expect(fact(page, 'Total')).toHaveText('€218.00');
  await button(page, 'Place order').click();
  await expectToast(page, 'Order placed');
  expect(await shop.api('GET', '/order', owner)).toMatchObject([{ paid: true, grandTotal: 218 }]);
});
