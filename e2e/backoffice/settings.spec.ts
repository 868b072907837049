import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import {
  addPart,
  button,
  comeBack,
  confirm,
  expectToast,
  openAs,
  openScreen,
  placeOrder,
  rows,
} from './steps.ts';

let mailRefusal;

test.use({
  // A mail server that turns everyone away, until the story lets it recover.
  shopEnv: async ({ playwright: _ }, use) => {
    mailRefusal = Object.assign(new Error('Closed today'), { responseCode: 554 });
    const smtp = new SMTPServer({
      disabledCommands: ['STARTTLS', 'AUTH'],
      disableReverseLookup: true,
      closeTimeout: 1,
      onConnect: (_session, done) => done(mailRefusal),
    }).on('error', () => undefined);
    await once(smtp.listen(0, '127.0.0.1'), 'listening');
    await use({ SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` });
    smtp.close();
  },
});

test('the owner works through the checklist and starts trading', async ({ page, shop, expectError }) => {
  test.slow();
  const owner = await shop.owner();
  await openAs(page, owner, '/admin');
  const checklist = page.getByRole('region', { name: 'Get ready to trade' });
  const openTab = (name) =>
    page.getByRole('navigation', { name: 'Settings' }).getByRole('link', { name }).click();
  const field = (name, within = page) => within.getByLabel(name, { exact: true });
  const save = async () => {
    await button(page, 'Save settings').click();
    await expectToast(page, 'Settings saved');
    await expect(page.getByText('Unsaved changes')).toHaveCount(0);
  };

  await test.step('"no tax" and "collection only" are answers', async () => {
    await expect(checklist).toContainText('1 of 8 done');
    // Empty details and the example figures are none.
    for (const name of ["Seller's details", 'Home page figures']) {
      await checklist.getByRole('link', { name }).click();
      await save();
      await openScreen(page, 'Home');
    }
    await checklist.getByRole('link', { name: 'Tax', exact: true }).click();
    await save();
    await openTab('Delivery');
    await expect(page.getByText('Collection only')).toBeVisible();
    await save();
    await openScreen(page, 'Home');
    await expect(
      checklist
        .getByRole('listitem')
        .filter({ has: page.getByRole('img', { name: 'Done' }) })
        .getByRole('link'),
    ).toHaveText(['Tax', 'Delivery', 'Mail']);
  });

  await test.step('seller and payment', async () => {
    await checklist.getByRole('link', { name: "Seller's details" }).click();
    await field('Legal name').fill('Test Parts BV');
    await field('Tax number').fill('NL0001');
    await field('Address').fill('1 Test Street\nTest Town');
    await field('Country').selectOption('Netherlands');
    await field('Time zone').selectOption('Europe/Amsterdam');
    await openTab('Payment');
    await confirm(page, 'Stay');
    await save();
    await expectAccessibleAtBothWidths(page);

    await openTab('Payment');
    await field('Currency').selectOption('EUR');
    await field('Payment instructions').fill('Pay by transfer.\nQuote your order number.');
    await save();
    await expect(page.getByText('Card payments are off')).toBeVisible();
    await expectAccessibleAtBothWidths(page);
  });

  await test.step('tax and delivery', async () => {
    await openTab('Tax');
    await page.getByLabel('Exclude tax').check();
    const rate = (number) => page.getByRole('group', { name: `tax rate ${number}` });
    for (const [index, [country, percent]] of [
      ['NL', '9'],
      ['NL', '21'],
      ['US', '8,875'],
    ].entries()) {
      await button(page, 'Add a tax rate').click();
      await field('Country', rate(index + 1)).selectOption(country);
      await field('Rate (%)', rate(index + 1)).fill(percent);
    }
    await rate(3).getByLabel('Region').selectOption('New York');
    await button(page, 'Save settings').click();
    await expect(rate(3)).toContainText('Enter a percentage');
    await field('Rate (%)', rate(3)).fill('8.875');
    await button(page, 'Save settings').click();
    await expect(page.getByRole('alert')).toHaveText('Netherlands has two rates. Remove one.');
    await expectAccessibleAtBothWidths(page);
    await button(page, 'Remove tax rate 1').click();
    await save();

    await openTab('Delivery');
    await button(page, 'Add a delivery method').click();
    await field('Name').fill('Parcel');
    await field('Price (EUR)').fill('6.50');
    await page.getByLabel('Free above').fill('100');
    await field('Countries').fill('Belg');
    await page.getByRole('option', { name: 'Belgium' }).click();
    await page.getByLabel('Tracking address').fill('https://example.com/track/{number}');
    await save();
    await expectAccessibleAtBothWidths(page);
  });

  await test.step('orders, the home page and the texts', async () => {
    await openTab('Orders');
    await page.getByLabel('Sell down to the last unit').check();
    await field('Days to pay').fill('14');
    await field('Low stock').fill('8');
    await save();
    await expectAccessibleAtBothWidths(page);

    await openTab('Home page');
    const figure = page.getByRole('group', { name: 'Figure 1' });
    await figure.getByLabel('Value').fill('250 and counting');
    await figure.getByLabel('Trend').selectOption('Up');
    await field('Instagram').fill('not an address');
    await button(page, 'Save settings').click();
    await expect(field('Instagram')).toHaveAccessibleDescription(/https:/);
    await expect(figure).toContainText('Use at most 10 characters');
    await expectAccessibleAtBothWidths(page);
    for (const number of [1, 2, 3])
      await page
        .getByRole('group', { name: `Figure ${number}` })
        .getByLabel('Value')
        .fill(`${number}50`);
    await field('Instagram').fill('https://example.com/shop');
    await save();

    await openTab('Contact and policies');
    await field('Returns').fill('Within 30 days.');
    await button(page, 'Save pages').click();
    await expectToast(page, 'Pages saved');
    await expectAccessibleAtBothWidths(page);
  });

  expect(await shop.api('GET', '/texts/returns')).toEqual({ text: 'Within 30 days.' });
  expect(await shop.api('GET', '/settings')).toMatchObject({
    seller: {
      name: 'Test Parts BV',
      address: '1 Test Street\nTest Town',
      country: 'NL',
      taxNumber: 'NL0001',
    },
    timeZone: 'Europe/Amsterdam',
    currency: 'EUR',
    paymentInstructions: 'Pay by transfer.\nQuote your order number.',
    pricesIncludeTax: false,
    taxRates: [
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
    ],
    quantityLimits: 'inclusive',
    unpaidOrderDays: 14,
    lowStock: 8,
    figures: [{ label: 'Customers', value: '150', trend: 'up' }, { value: '250' }, { value: '350' }],
    socialLinks: { facebook: '', instagram: 'https://example.com/shop', youtube: '' },
  });

  await test.step('a test mail fails, with the reason', async () => {
    await openScreen(page, 'Mail');
    await button(page, 'Send a test').click();
    await expectToast(page, 'Test mail queued');
    await expect(rows(page)).toHaveText([/A test from your shop.*554 Closed today/]);
    await expectAccessibleAtBothWidths(page);
    await openScreen(page, 'Home');
    await page.getByRole('link', { name: '1 Mail failures' }).click();
    await button(page, 'Retry').click();
    await expectToast(page, 'Trying again');
    // The list's own refresh, seen above, would take three seconds to show the second failure.
    await expect.poll(async () => (await shop.api('GET', '/mail', owner))[0].error).toContain('554');
    await comeBack(page);
    await button(page, 'Give up').click();
    await confirm(page, 'Give up');
    await expectToast(page, 'Mail given up');
    expect(await shop.api('GET', '/mail', owner)).toEqual([]);
    mailRefusal = undefined;
  });

  await test.step('starting removes only the practice orders that she saw', async () => {
    const partId = await addPart(shop, owner);
    const order = await placeOrder(shop, owner, partId, 2);
    await shop.api('POST', `/order/${order._id}/payments`, {
      token: owner.token,
      body: { method: 'offline' },
    });
    const statuses = async () => new Set((await shop.api('GET', '/mail', owner)).map(({ status }) => status));
    await expect.poll(statuses).toEqual(new Set(['sent']));
    await openScreen(page, 'Home');
    await expect(checklist).toContainText('8 of 8 done');
    await expect(page.getByRole('region', { name: 'Sales' })).toContainText('€48.38 from 1 order');
    await expectAccessibleAtBothWidths(page);

    await button(checklist, 'Start trading').click();
    await expect(page.getByLabel('remove my 1 practice order')).not.toBeChecked();
    await page.getByLabel('remove my 1 practice order').check();
    await placeOrder(shop, owner, partId, 1);
    expectError(/status of 409.*settings\/trading/);
    await confirm(page, 'Start trading');
    await expect(page.getByRole('dialog').getByRole('alert')).toContainText('There are now 2 orders');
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
    await openTab('Payment');
    await expect(field('Currency')).toBeDisabled();
    await expect(page.getByText('The currency is locked')).toBeVisible();
  });
});
