import { readFileSync } from 'node:fs';
import { textOf } from '../../server/test/support/pdf.ts';
import { mailTo } from '../support/mail.ts';
import { expect, expectAccessible, expectAccessibleAtBothWidths, PHONE } from '../support/test.ts';
import { cardAlert, pay, shareCardShop, test } from './card-shop.ts';
import { SELLER } from './dutch-shop.ts';
import { addPart, button, fill, link, region, tabTo } from './helpers.ts';

const ADDRESS = { 'Street address': '1 Test Street', City: 'Testville', Postcode: 'AB1 2DE' };
let owner;

shareCardShop(async (shop) => {
  owner = await shop.owner();
  const asOwner = (method, path, body) => shop.api(method, path, { token: owner.token, body });
  await asOwner('POST', '/settings/preset');
  await asOwner('PUT', '/settings', {
    currency: 'GBP',
    seller: { ...SELLER, country: 'GB', taxNumber: 'GB000000000' },
    taxRates: [
      { country: 'GB', rate: 20 },
      { country: 'GB', rate: 0, taxClass: 'Zero' },
    ],
    deliveryMethods: [
      { id: 'post', name: 'Post', countries: ['GB'], price: 5, freeAbove: 100, days: { min: 2, max: 3 } },
    ],
  });
  await asOwner('POST', '/coupons', { code: 'TEN', percent: 10 });
  await addPart(shop, owner, { name: 'Test Pads', price: 34.5 });
  await addPart(shop, owner, { name: 'Test Visor', price: 22.5, taxClass: 'Zero' });
});

test('two rates, a coupon and delivery agree to the penny in the basket, the charge, the mail, the PDF and the export', async ({
  page,
  shop,
  charged,
}) => {
  await page.goto('/parts/test-pads');
  await expect(page.getByText('Delivery to United Kingdom: £5.00, 2–3 working days.')).toBeVisible();
  await button(page, 'One more').click();
  await expect(page.getByText('Add £31.00 more for free delivery.')).toBeVisible();
  await button(page, 'Add to basket').click();
  await page.goto('/parts/test-visor');
  await expect(page.getByText('Add £8.50 more for free delivery.')).toBeVisible();
  await button(page, 'Add to basket').click();
  await link(page, 'Basket (3)').click();

  const summary = region(page, 'Summary');
  const sums = /Discount \(TEN\)\W*£9\.15\s*Post\W*£5\.00.*Total\W*£87\.35/s;
  await fill(page, { 'Coupon code': 'NINE' });
  await page.keyboard.press('Enter');
  await expect(summary.getByRole('alert')).toContainText('code');
  await fill(page, { 'Coupon code': ' ten' });
  await page.keyboard.press('Enter');
  await expect(summary).toContainText(sums);
  await expect(summary).toContainText(/Parts\s*£91\.50/);
  await expect(summary).toContainText(/Includes tax at 20%\s*£10\.98/);

  await link(page, 'Check out').click();
  await fill(page, {
    Email: 'example@example.com',
    'Full name': 'Test Łukasz',
    Phone: '07700 900000',
    ...ADDRESS,
  });
  await page.getByLabel('Add a company or VAT number').check();
  await fill(page, { Company: 'Sample Workshop', 'VAT number': 'GB111111111' });
  await page.getByLabel('Test card').selectOption('good');
  await expect(summary).toContainText(sums);
  await expectAccessibleAtBothWidths(page);
  await button(page, 'Pay now: £87.35').dblclick();
  await expect(page.getByText('Your order is confirmed')).toBeVisible();
  expect(charged()).toEqual([8735]);

  const { text, attachments } = await mailTo(shop, 'example@example.com', 'is paid');
  expect(text).toMatch(sums);
  expect(text).toMatch(/tax at 20%\W*£10\.98/);
  const invoice = await textOf(attachments[0].content);
  for (const words of [
    'Test Łukasz',
    'Sample Workshop',
    'GB111111111',
    'GB000000000',
    '£28.75',
    '£54.89',
    '£21.48',
    '£10.98',
    '£87.35',
  ])
    expect(invoice).toContain(words);
  const csv = await fetch(`${shop.url}/api/reports/tax.csv?from=2000-01-01&to=2100-01-01`, {
    headers: { authorization: `Bearer ${owner.token}` },
  });
  const rows = (await csv.text()).split('\r\n').filter((row) => row.includes('Łukasz'));
  expect(rows.map((row) => row.split(',').slice(7, 12).join())).toEqual([
    '20,GBP,54.89,10.98,65.87',
    '0,GBP,21.48,0,21.48',
  ]);
});

test.describe('on a phone', () => {
  test.use({ viewport: PHONE });

  async function fillInFromPartPage(page, email) {
    await page.goto('/parts/test-visor');
    await expect(page.getByText('Delivery to United Kingdom')).toBeVisible();
    await button(page, 'buy now').click();
    await page.getByLabel('Email').focus();
    const typed = { Email: email, 'Full name': 'Test Guest', Phone: '07700 900000', ...ADDRESS };
    for (const [label, text] of Object.entries(typed)) {
      await tabTo(page, page.getByLabel(label, { exact: true }));
      await page.keyboard.insertText(text);
    }
  }

  test('a guest buys in three screens, and her mail leads back to her order and invoice', async ({
    page,
    shop,
    charged,
  }) => {
    const screens = [];
    page.on('load', () => screens.push(new URL(page.url()).pathname.replace(/\d+$/, '')));
    await fillInFromPartPage(page, 'phone@example.com');
    await expect(page.getByText('£27.50').first()).toBeInViewport();
    await page.getByLabel('Test card').selectOption('3ds');
    await page.getByLabel('Postcode').press('Enter');
    await expect(page.getByRole('radio', { name: 'Post 2' })).toBeFocused();
    await tabTo(page, button(page, 'Pay now: £27.50'));
    await page.keyboard.press('Enter');
    await button(page, 'Approve').click();
    await expect(page.getByText('Your order is confirmed')).toBeVisible();
    expect(screens).toEqual(['/parts/test-visor', '/checkout', '/guest/payment/']);
    expect(charged()).toEqual([2750]);

    const [address, token] = /http\S+#(\S+)/.exec((await mailTo(shop, 'phone@example.com', 'is paid')).text);
    await page.evaluate(() => sessionStorage.clear());
    await page.goto(address);
    await expect(page.getByRole('article')).toContainText('Test Visor');
    expect(page.url()).not.toContain(token);
    await expectAccessible(page);
    const download = page.waitForEvent('download');
    await region(page, 'Invoices').getByRole('button').click();
    expect(await textOf(readFileSync(await (await download).path()))).toContain('£27.50');
  });

  test('a special order says what waits, and again before she pays if the stock goes', async ({
    page,
    shop,
    charged,
    expectError,
  }) => {
    expectError(/status of 409/);
    const partId = await addPart(shop, owner, { name: 'Test Stator', price: 10, maxqty: 2, backorder: true });
    await page.goto('/parts/test-stator');
    await expect(page.getByText('Delivery to United Kingdom')).toBeVisible();
    await button(page, 'One more').click({ clickCount: 4 });
    await expect(page.getByText('2 ship now, 3 in about 7 days')).toBeVisible();
    await expect(page.getByText('2–3 working days once it ships')).toBeVisible();
    await button(page, 'buy now').click();
    await fill(page, {
      Email: 'waits@example.com',
      'Full name': 'Test Guest',
      Phone: '07700 900000',
      ...ADDRESS,
    });
    await page.getByLabel('Test card').selectOption('good');
    await page.getByRole('radio', { name: 'Several parcels' }).check();

    await shop.api('PUT', `/parts/${partId}`, { token: owner.token, body: { maxqty: 1 } });
    await button(page, 'Pay now: £55.00').click();
    await expect(page.getByRole('alert')).toContainText(/Nothing was ordered.*1 in stock, 4 in about 7 days/);
    await expect(region(page, 'Summary')).toContainText('1 ships now, 4 in about 7 days');
    expect(charged()).toEqual([]);
    await button(page, 'Pay now: £55.00').click();
    await link(page, 'See your order').click();
    await expect(page.getByRole('article')).toContainText(/waiting for parts.*1 ready, 4 expected about/s);
    await expect(page.getByRole('radio', { name: 'Several parcels' })).toBeChecked();
    await expectAccessible(page);
    await page.getByRole('radio', { name: 'One parcel' }).click();
    await expect(region(page, 'History')).toContainText('One parcel');
    expect(charged()).toEqual([5500]);
    expect(await (await fetch(`${shop.url}/parts/test-stator`)).text()).toContain('schema.org/BackOrder');
  });

  test('a missing card orders nothing, and a declined one leaves one order to pay', async ({
    page,
    shop,
    charged,
  }) => {
    const orders = () => shop.api('GET', '/order?filter={"q":"declined@example.com"}', owner);
    await fillInFromPartPage(page, 'declined@example.com');
    await button(page, 'Pay now: £27.50').click();
    await expect(page.getByRole('alert')).toContainText(
      'Nothing was ordered. Please check your card details',
    );
    expect(await orders()).toEqual([]);
    await page.getByLabel('Test card').selectOption('declined');
    await button(page, 'Pay now: £27.50').click();
    await expect(cardAlert(page)).toContainText('declined');
    await pay(page, 'good', '£27.50');
    await expect(page.getByText('Your order is confirmed')).toBeVisible();
    expect(await orders()).toMatchObject([{ paid: true }]);
    expect(charged()).toEqual([2750]);
  });
});
