import { shareShop } from '../support/share-shop.ts';
import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { field, openTab, saveSettings } from './settings-steps.ts';
import { addPart, button, NO_SAMPLES, openAs, whenAskedToLeave } from './steps.ts';

shareShop(NO_SAMPLES.shopEnv);

test('the owner says who sells, and how customers order and pay', async ({ page, shop }) => {
  await openAs(page, await shop.owner(), '/admin/settings');
  await field(page, 'Legal name').fill('Test Parts AG');
  await field(page, 'Tax number').fill('CH0001');
  await field(page, 'Address').fill('1 Test Street\nTest Town');
  await field(page, 'Country').selectOption('Switzerland');
  await field(page, 'Time zone').selectOption('Europe/Zurich');
  await whenAskedToLeave(page, 'dismiss', () => openTab(page, 'Payment'));
  await saveSettings(page);
  await expectAccessibleAtBothWidths(page);

  await openTab(page, 'Payment');
  await field(page, 'Currency').selectOption('CHF');
  await field(page, 'Payment instructions').fill('Pay by transfer.\nQuote your order number.');
  await saveSettings(page);
  await expect(page.getByText('Card payments are off')).toBeVisible();
  await expectAccessibleAtBothWidths(page);

  await openTab(page, 'Orders');
  await page.getByLabel('Sell down to the last unit').check();
  await field(page, 'Days to pay').fill('14');
  await field(page, 'Low stock').fill('8');
  await saveSettings(page);
  await expectAccessibleAtBothWidths(page);

  await openTab(page, 'Extras');
  await page.getByLabel('Show the order pad').check();
  await saveSettings(page);

  expect(await shop.api('GET', '/settings')).toMatchObject({
    seller: {
      name: 'Test Parts AG',
      address: '1 Test Street\nTest Town',
      country: 'CH',
      taxNumber: 'CH0001',
    },
    timeZone: 'Europe/Zurich',
    currency: 'CHF',
    paymentInstructions: 'Pay by transfer.\nQuote your order number.',
    quantityLimits: 'inclusive',
    unpaidOrderDays: 14,
    lowStock: 8,
    orderPad: true,
  });
});

test('the owner sets what tax and delivery add to a price', async ({ page, shop }) => {
  const owner = await shop.owner();
  const seller = { ...(await shop.api('GET', '/settings')).seller, country: 'NL' };
  await shop.api('PUT', '/settings', { token: owner.token, body: { seller, currency: 'EUR' } });
  await openAs(page, owner, '/admin/settings/tax');

  await page.getByLabel('Exclude tax').check();
  const rate = (number) => page.getByRole('group', { name: `tax rate ${number}` });
  for (const [number, country, percent] of [
    [1, 'NL', '9'],
    [2, 'NL', '21'],
    [3, 'US', '8,875'],
  ]) {
    await button(page, 'Add a tax rate').click();
    await field(rate(number), 'Country').selectOption(country);
    await field(rate(number), 'Rate (%)').fill(percent);
  }
  await field(rate(3), 'Region').selectOption('New York');
  await button(page, 'Save settings').click();
  await expect(rate(2)).toContainText('Netherlands has two rates. Remove one.');
  await expect(rate(3)).toContainText('with a point before any decimals');
  await expectAccessibleAtBothWidths(page);
  await field(rate(3), 'Rate (%)').fill('8.875');
  await button(page, 'Some parts have another rate').click();
  await field(rate(1), 'Tax class').fill('Books');
  await button(page, 'Add a tax rate').click();
  await button(page, 'Remove tax rate 4').click();
  await saveSettings(page);

  await openTab(page, 'Delivery');
  await button(page, 'Add a delivery method').click();
  await field(page, 'Name').fill('Parcel');
  await field(page, 'Price (EUR)').fill('6.50');
  await page.getByLabel('Free above').fill('100');
  await field(page, 'Countries').fill('Belg');
  await page.getByRole('option', { name: 'Belgium' }).click();
  await page.getByLabel('Tracking address').fill('https://example.com/track/{number}');
  await saveSettings(page);

  await addPart(shop, owner, { name: 'Test Exhaust' });
  const method = page.getByRole('group', { name: 'delivery method 2' });
  const band = (number) => method.getByRole('group', { name: `weight band ${number}` });
  await page.reload();
  await button(page, 'Add a delivery method').click();
  await field(method, 'Name').fill('Van');
  await field(method, 'Price (EUR)').fill('9');
  await button(method, 'Price by weight').click();
  await button(method, 'Add a weight band').click();
  for (const number of [1, 2]) await field(band(number), 'Up to (kg)').fill('1.001');
  await field(band(2), 'Price (EUR)').fill('20');
  await button(method, 'Surcharge or bar a class').click();
  await field(method, 'Shipping class').fill('Battery');
  await field(method, 'Its parts').selectOption('Cannot be sent');
  await method.getByLabel('Fewest days').fill('2');
  await button(page, 'Save settings').click();
  await expect(band(2)).toContainText('This weight has a price already');
  await field(band(2), 'Up to (kg)').fill('30');
  await saveSettings(page);
  await expect(page.getByRole('link', { name: '1 part without a weight' })).toBeVisible();
  await expectAccessibleAtBothWidths(page);

  expect(await shop.api('GET', '/settings')).toMatchObject({
    pricesIncludeTax: false,
    taxRates: [
      { country: 'NL', region: '', taxClass: 'Books', rate: 9 },
      { country: 'NL', region: '', rate: 21 },
      { country: 'US', region: 'NY', rate: 8.875 },
    ],
    deliveryMethods: [
      {
        name: 'Parcel',
        countries: ['NL', 'BE'],
        price: 6.5,
        freeAbove: 100,
        trackingUrl: 'https://example.com/track/{number}',
      },
      {
        bands: [
          { upTo: 1001, price: 9 },
          { upTo: 30_000, price: 20 },
        ],
        barredClasses: ['Battery'],
        days: { min: 2, max: 2 },
      },
    ],
  });
});
