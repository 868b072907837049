import { readFile } from 'node:fs/promises';
import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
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
  pick,
  rows,
} from './steps.ts';

const SETTINGS = {
  currency: 'EUR',
  seller: {
    name: 'Test Parts BV',
    address: '1 Test Street',
    country: 'NL',
    region: '',
    taxNumber: 'NL0001',
    email: '',
    phone: '',
  },
  taxRates: [{ country: 'NL', rate: 21 }],
  deliveryMethods: [
    {
      id: 'parcel',
      name: 'Parcel',
      countries: ['NL'],
      price: 6,
      trackingUrl: 'https://example.com/track/{number}',
    },
  ],
};

/** The server acts on the next such request, but its answer never arrives. */
function loseAnswer(page, path) {
  const lose = async (route) => {
    await route.fetch();
    await route.abort();
  };
  return page.route(path, lose, { times: 1 });
}

test.use(NO_SAMPLES);

test('a phone order is entered, shipped, partly refunded and exported', async ({
  page,
  shop,
  expectError,
}) => {
  test.slow();
  const owner = await shop.owner();
  const rider = await shop.customer();
  await shop.api('PUT', '/settings', { token: owner.token, body: SETTINGS });
  const cable = await addPart(shop, owner, { price: 15, maxqty: 3, sku: 'TC-1' });
  await addPart(shop, owner, { name: 'Test Lever', price: 49 });
  const dialog = page.getByRole('dialog');
  const desk = page.viewportSize();
  const units = (within, part) => within.getByRole('group', { name: part }).getByRole('textbox');
  expectError(/ERR_FAILED.*api\/order/);

  await test.step('a lost answer does not order twice', async () => {
    await openAs(page, owner, '/admin/orders/create');
    await pick(page, 'Add a part', 'Test Cable');
    await pick(page, 'Add a part', 'Test Lever');
    await pick(page, 'Account', rider.email);
    await units(page, 'Test Cable').fill('4');
    await page.getByLabel('Collection or delivery').selectOption('Parcel');
    await expect(page.getByLabel('Recipient')).toHaveValue(rider.name);
    await page.getByLabel('Street and number').fill('2 Test Lane');
    await page.getByLabel('City').fill('Test Town');
    await page.getByLabel('Phone (optional)').fill('abc');
    await button(page, 'Place order').click();
    for (const message of ['Enter 1 to 3', 'Postal code is Required', 'Enter a phone number'])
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
  });
  const [order, ...others] = await shop.api('GET', '/order', owner);
  expect(others).toEqual([]);
  expect(order).toMatchObject({ userId: rider._id, grandTotal: 100, tax: 17.35 });

  await test.step('the address is corrected, and the order paid and shipped', async () => {
    await button(page, 'Change delivery').click();
    await dialog.getByLabel('Collection or delivery').selectOption('Collection');
    await expect(fact(page, 'New total')).toHaveText('€94.00');
    await dialog.getByLabel('Collection or delivery').selectOption('Parcel');
    await dialog.getByLabel('Street and number').fill('3 Test Lane');
    await expectAccessibleAtBothWidths(page);
    await confirm(page, 'Save delivery');
    await expectToast(page, 'Delivery changed');
    await button(page, 'Record payment').click();
    await confirm(page, 'Record payment');
    await expectToast(page, 'Payment recorded');
    await expect(button(page, 'Change delivery')).toHaveCount(0);

    await button(page, 'Refund').click();
    await confirm(page, 'Review refund');
    await expect(dialog).toContainText('this cancels the order');
    await expect(fact(page, 'Amount')).toHaveText('€100.00');
    await expectAccessibleAtBothWidths(page);
    await confirm(page, 'Go back');
    await confirm(page, 'Go back');

    await openScreen(page, 'Home');
    await expect(page.getByRole('note')).toContainText('Mail is only going to files');
    await page.getByRole('link', { name: /\d Low stock/ }).click();
    await expect(rows(page).filter({ hasText: 'Test Cable' })).toContainText('none left');
    await expectAccessibleAtBothWidths(page);
    await page.goBack();
    await page.getByRole('link', { name: '1 To pack' }).click();
    await page.getByRole('link', { name: `#${order.number}` }).click();
    await button(page, 'Ship').click();
    await dialog.getByLabel('Tracking number').fill('3S 123');
    await expectAccessibleAtBothWidths(page);
    await confirm(page, 'Mark shipped');
    await expectToast(page, 'Order marked shipped');
    await expect(page.getByRole('link', { name: '3S 123' })).toHaveAttribute(
      'href',
      'https://example.com/track/3S%20123',
    );
  });

  await test.step('typos are corrected after it has left', async () => {
    for (const [what, label, text] of [
      ['address', 'Street and number', '4 Test Lane'],
      ['phone', 'Phone', '555 0101'],
      ['tracking', 'Tracking number', '3S124'],
    ]) {
      await button(page, `Correct ${what}`).click();
      await dialog.getByLabel(label).fill(text);
      await confirm(page, `Save ${what}`);
      await expect(page.getByRole('region', { name: 'History' })).toContainText(text);
    }
    await expect(page.getByRole('link', { name: '3S124' })).toHaveAttribute('href', /track\/3S124$/);
  });

  await test.step('a lost answer does not refund twice', async () => {
    await button(page, 'Refund').click();
    await dialog.getByLabel('Part of the order').check();
    await page.setViewportSize({ width: 390, height: 600 });
    await expect(button(dialog, 'Review refund')).toBeInViewport();
    await page.setViewportSize(desk);
    await units(dialog, 'Test Cable').fill('1');
    await dialog.getByLabel('Put the parts back on sale').check();
    await dialog.getByLabel('Reason').fill('One too many');
    await expectAccessibleAtBothWidths(page);
    await confirm(page, 'Review refund');
    await expect(fact(page, 'Of which tax')).toHaveText('€2.60');
    await expect(dialog).not.toContainText('cancels');
    await loseAnswer(page, '**/refunds');
    await confirm(page, 'Refund €15.00');
    await expect(dialog.getByRole('alert')).toContainText('The shop cannot be reached');
    // A refresh that fails must leave the dialog, and with it the key that guards the refund.
    await page.route(`**/api/order/${order._id}`, (route) => route.abort(), { times: 1 });
    await comeBack(page);
    await expect(page.getByText('This page may be out of date')).toBeVisible();
    await confirm(page, 'Refund €15.00');
    await expectToast(page, 'Refund made');
    await expect(page.getByRole('region', { name: 'Refunds' }).getByRole('listitem')).toHaveText([
      /€15\.00 refunded1 × Test Cable \(restocked\)One too many/,
    ]);
    expect(await shop.api('GET', `/parts/${cable}`, owner)).toMatchObject({ onHand: 1, reserved: 0 });
    const { invoices } = await shop.api('GET', `/order/${order._id}`, owner);
    await expect(page.getByRole('link', { name: 'Credit note' })).toHaveAttribute(
      'href',
      `/dashboard/orders/${order._id}/invoices/${invoices[1].number}`,
    );
    await expectAccessibleAtBothWidths(page);
  });

  await test.step('the packing slip has what is left, and no prices', async () => {
    await page.getByRole('link', { name: 'Packing slip' }).click();
    await expect(rows(page)).toHaveText(['2Test CableTC-1', '1Test Lever']);
    await expect(page.getByRole('main')).toContainText('4 Test Lane');
    await expect(page.getByRole('main')).not.toContainText('€');
    await expectAccessibleAtBothWidths(page);
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('link').or(page.getByRole('button'))).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });
  });

  await test.step('the accountant gets both files', async () => {
    const exported = async (name) => {
      const download = page.waitForEvent('download');
      await button(page, `Download ${name} CSV`).click();
      return readFile(await (await download).path(), 'utf8');
    };
    await openScreen(page, 'Exports');
    await expect(button(page, 'This month')).toHaveAttribute('aria-pressed', 'true');
    await expectAccessibleAtBothWidths(page);
    await page.getByLabel('From').fill(order.createdAt.slice(0, 10));
    await page.getByLabel('To', { exact: true }).fill('2999-12-31');
    expect(await exported('orders')).toMatch(
      /Test Rider 1.*partly refunded,shipped,Parcel,NL,EUR,94,6,17.35,yes,100,15/,
    );
    expect(await exported('tax')).toMatch(/invoice.*82.65,17.35,100\s+.*credit note.*-12.4,-2.6,-15/);
  });
});

test('a counter sale shows its new total when the tax has changed meanwhile', async ({
  page,
  shop,
  expectError,
}) => {
  expectError(/status of 409.*order\/counter/);
  const owner = await shop.owner();
  const change = (body) => shop.api('PUT', '/settings', { token: owner.token, body });
  await change({ ...SETTINGS, pricesIncludeTax: false });
  await addPart(shop, owner, { price: 100 });
  await openAs(page, owner, '/admin/orders/create');
  await pick(page, 'Add a part', 'Test Cable');
  await page.getByLabel('Name', { exact: true }).fill('Walk-in');
  await page.getByLabel('Paid now').check();
  await expect(fact(page, 'Total')).toHaveText('€121.00');

  await change({ taxRates: [{ country: 'NL', rate: 9 }] });
  await button(page, 'Place order').click();
  await expect(page.getByText('The amount due is €109.00')).toBeVisible();
  await expect(fact(page, 'Total')).toHaveText('€109.00');
  await button(page, 'Place order').click();
  await expectToast(page, 'Order placed');
  expect(await shop.api('GET', '/order', owner)).toMatchObject([{ paid: true, grandTotal: 109 }]);
});
