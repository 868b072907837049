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
  await page.getByLabel('Street address').fill('2 Test Lane');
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
  // On a slow line too the order opens, with no question about unsaved changes.
  await page.route('**/api/**', (route) => setTimeout(() => route.continue(), 200));
  await button(page, 'Place order').click();
  await expectToast(page, 'Order placed');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Order #1001');
  const [order, ...others] = await shop.api('GET', '/order', owner);
  expect(others).toEqual([]);
  expect(order).toMatchObject({ userId: rider._id, grandTotal: 100, tax: 17.35 });
});

test('a three-part cash sale takes three scans and two keys, and no Enter finishes one', async ({
  page,
  shop,
  expectError,
}) => {
  expectError(/status of 409.*order\/counter/);
  const owner = await shop.owner();
  const change = (path, body) => shop.api('PUT', path, { token: owner.token, body });
  await change('/settings', { ...SETTINGS, pricesIncludeTax: false });
  const cable = await addPart(shop, owner, { price: 100, sku: 'CAB-1' });
  await addPart(shop, owner, { name: 'Test Filter', price: 10, barcode: '4006381333931' });
  await addPart(shop, owner, { name: 'Test Lever', price: 20, numbers: ['53175-MFJ-D01'] });
  await openAs(page, owner, '/admin/orders/create');
  const scanner = page.getByRole('combobox', { name: 'Add a part' });
  const scan = (...codes) => page.keyboard.type(codes.map((code) => `${code}\n`).join(''));
  const orders = () => shop.api('GET', '/order', owner);
  await expect(scanner).toBeFocused();

  await scan('CAB-1', '4006381333931', '53175mfjd01');
  await page.keyboard.press('F2');
  await page.keyboard.press('F2');
  await scan('NO-SUCH-1', 'CAB-1', '');
  await expect(fact(page, 'Sold for')).toHaveText('€157.30');
  await expect(scanner).toBeFocused();
  await expect(units(page, 'Test Lever')).toBeHidden();
  expect(await orders()).toMatchObject([{ paid: true, fulfilmentStatus: 'collected', orderData: 3 }]);

  // The scans that came while that sale was being finished begin the next.
  await expect(fact(page, 'Total')).toHaveText('€121.00');
  await expect(page.getByRole('alert').getByText('No part has the code NO-SUCH-1')).toBeVisible();
  await button(page, 'Change price').click();
  await button(page, 'Use the usual price').click();
  await button(page, 'Add free text').click();
  await page.getByLabel('Description').fill('Fitting');
  await page.getByLabel('Unit price').fill('50');
  await page.keyboard.press('F2');
  await scan('cab-1', '400', '');
  await expect(units(page, 'Test Cable')).toHaveValue('2');
  await expect(fact(page, 'Total')).toHaveText('€302.50');
  await page.keyboard.press('F2');
  await expect(page.getByText('A scan added nothing')).toBeVisible();
  expect(await orders()).toHaveLength(1);

  // A changed tax rate gives a new total to look at. A changed price does not.
  await change('/settings', { taxRates: [{ country: 'NL', rate: 9 }] });
  await page.keyboard.press('F2');
  await expect(page.getByText('The amount due is €272.50')).toBeVisible();
  await expect(fact(page, 'Total')).toHaveText('€272.50');
  await change(`/parts/${cable}`, { price: 200 });
  await page.keyboard.press('F2');
  await expect(fact(page, 'Change to give')).toHaveText('€127.50');

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article', { name: 'Receipt' })).toContainText(
    /Fitting.*Total€272.50Cash€400.00Change€127.50.*9%€250.00€22.50/,
  );
  await page.emulateMedia({ media: 'screen' });
  await page.getByRole('link', { name: 'Takings' }).click();
  await expect(page.getByRole('table', { name: 'By method' })).toContainText('Cash€429.80');

  const rider = await shop.customer();
  await page.goto(`/admin/orders/create?customer=${rider._id}`);
  await expect(page.getByLabel('Name', { exact: true })).toHaveValue(rider.name);
});
