import { textOf } from '../../server/test/support/pdf.ts';
import { addPart, confirm, expectToast, openAs, openScreen, pick } from '../backoffice/steps.ts';
import { mailTo } from '../support/mail.ts';
import { expect } from '../support/test.ts';
import { pay, shareCardShop, test } from './card-shop.ts';
import { SELLER } from './dutch-shop.ts';
import { button, fill, link, region } from './helpers.ts';
import { hydrated } from './shelves.ts';

const RIDER = 'rider@example.com';
const SUPPLIER = 'orders@example.com';
let owner, asOwner, short, long;

shareCardShop(async (shop) => {
  owner = await shop.owner();
  asOwner = (method, path, body) => shop.api(method, path, { token: owner.token, body });
  await asOwner('POST', '/settings/preset');
  await asOwner('PUT', '/settings', {
    currency: 'GBP',
    quantityLimits: 'inclusive',
    seller: { ...SELLER, country: 'GB' },
    taxRates: [{ country: 'GB', rate: 20 }],
    deliveryMethods: [{ id: 'post', name: 'Post', countries: ['GB'], price: 6 }],
  });
  const { insertedId: supplierId } = await asOwner('POST', '/suppliers', {
    name: 'Sample Wholesale',
    email: SUPPLIER,
    leadDays: 5,
  });
  const supplies = [{ supplierId, sku: 'W-77', cost: 20 }];
  short = await addPart(shop, owner, {
    name: 'Short Lever',
    sku: 'SL',
    price: 48,
    maxqty: 0,
    backorder: true,
    supplies,
  });
  long = await addPart(shop, owner, { name: 'Long Lever', price: 60, maxqty: 1, cost: 30 });
});

/** Each part's units on the shelf and reserved. */
async function expectStock(...expected) {
  const parts = await Promise.all([short, long].map((id) => asOwner('GET', `/parts/${id}`)));
  expect(parts.map(({ onHand, reserved }) => [onHand, reserved])).toEqual(expected);
}

const order = () => asOwner('GET', '/order/1');

async function receiveOne(office) {
  await openScreen(office, 'Deliveries');
  await link(office, 'Receive PO-00001').click();
  await expect(office.getByLabel('Barcode, SKU')).toBeFocused();
  await office.keyboard.type('W-77\n');
  await button(office, 'Receive 1 unit').click();
  await expect(region(office, 'For customers')).toContainText(/1 for #1001.*Test Rider/s);
}

async function ship(office, trackingNumber) {
  await button(office, 'Ship').click();
  await office.getByLabel('Tracking number').fill(trackingNumber);
  await confirm(office, 'Mark shipped');
  await expectToast(office, 'marked shipped');
}

test('a part that is not in stock is ordered, bought in, sent in two parcels and exchanged', async ({
  page,
  shop,
  stripe,
  charged,
  browser,
}) => {
  test.slow();
  const office = await browser.newPage({ baseURL: shop.url });

  await test.step('the rider orders two, knowing the wait', async () => {
    await page.goto('/parts/short-lever');
    await hydrated(page);
    await expect(page.getByRole('main')).toContainText('in about 5 days');
    await button(page, 'One more').click();
    await button(page, 'buy now').click();
    await fill(page, {
      Email: RIDER,
      'Full name': 'Test Rider',
      Phone: '07700 900000',
      'Street address': '1 Test Street',
      City: 'Testville',
      Postcode: 'AB1 2DE',
    });
    await page.getByLabel('Test card').selectOption('good');
    await button(page, 'Pay now: £102.00').click();
    await link(page, 'See your order').click();
    await expect(page.getByRole('article')).toContainText('waiting for parts');
    expect(charged()).toEqual([10200]);
    await expectStock([0, 0], [1, 0]);
    expect((await mailTo(shop, RIDER, 'is paid')).text).toContain('2 × Short Lever: expected about');
  });

  await test.step('one click orders them from the supplier', async () => {
    await openAs(office, owner, '/admin/to-order');
    await expect(region(office, 'Sample Wholesale')).toContainText('2 awaited for #1001');
    await button(office, 'Order and send').click();
    await expect(office.getByRole('heading', { name: 'PO-00001' })).toBeVisible();
    await office.goBack();
    await expect(office.getByText('Nothing to order')).toBeVisible();
    const [pdf, csv] = (await mailTo(shop, SUPPLIER, 'PO-00001')).attachments;
    expect(await textOf(pdf.content)).toMatch(/W-77.*£40\.00/s);
    expect(String(csv.content)).toContain('W-77,2,Short Lever,20');
    await expectStock([0, 0], [1, 0]);
  });

  await test.step('one comes, and she has it sent ahead', async () => {
    await receiveOne(office);
    await expectStock([1, 1], [1, 0]);
    expect((await mailTo(shop, RIDER, 'has more of its parts')).text).toContain('1 × Short Lever');
    await page.reload();
    await page.getByRole('radio', { name: 'Several parcels' }).click();
    await expect(region(page, 'History')).toContainText('Several parcels');
    await link(office, '#1001').click();
    await ship(office, 'FIRST');
    await expectStock([0, 0], [1, 0]);
    expect(await order()).toMatchObject({ fulfilmentStatus: 'open', lines: [{ shipped: 1, waiting: 1 }] });
    expect((await mailTo(shop, RIDER, 'has been partly shipped')).text).toContain('FIRST');
  });

  await test.step('the other comes, and follows at no further cost', async () => {
    await openScreen(office, 'Warehouse');
    await receiveOne(office);
    await expectStock([1, 1], [1, 0]);
    await mailTo(shop, RIDER, 'has all its parts');
    await link(office, '#1001').click();
    await ship(office, 'SECOND');
    await expectStock([0, 0], [1, 0]);
    expect(await order()).toMatchObject({ fulfilmentStatus: 'shipped', grandTotal: 102, amountDue: 0 });
    expect((await mailTo(shop, RIDER, 'has been shipped')).text).toContain('SECOND');
    expect((await asOwner('GET', '/purchase-orders/1')).status).toBe('received');
  });

  await test.step('she exchanges one for a dearer one', async () => {
    await page.reload();
    await expect(region(page, 'Shipped')).toContainText(/FIRST.*SECOND/s);
    await button(page, 'Return parts').click();
    await page.getByLabel('Reason').selectOption('not_needed');
    await fill(page, { Quantity: '1' });
    await page.getByLabel('What would you like?').selectOption('exchange');
    await button(page, 'Ask for a return').click();
    await expect(region(page, 'Returns')).toContainText('requested');

    await openScreen(office, 'Orders', 'Returns');
    const row = office.getByRole('row', { name: /Test Rider/ });
    await button(row, 'Approve').click();
    await mailTo(shop, RIDER, 'R1 approved');
    await row.getByRole('link').click();
    await button(office, 'Exchange').click();
    await pick(office, 'Send', 'Long Lever');
    await expect(office.getByRole('dialog')).toContainText('£12.00');
    await confirm(office, 'Exchange');
    await expectToast(office, 'Exchange made');
    await expectStock([1, 0], [1, 1]);
    await expect(button(office, 'Ship')).toHaveCount(0);
    await mailTo(shop, RIDER, 'has an exchange: £12.00 to pay');
  });

  await test.step('she pays the difference, and the books add up', async () => {
    await page.reload();
    await page.getByRole('link', { name: /^pay/i }).click();
    await pay(page, 'good', '£12.00');
    await mailTo(shop, RIDER, 'is paid in full');
    await office.reload();
    await ship(office, 'THIRD');
    await expectStock([1, 0], [0, 0]);
    expect([charged(), stripe.refunds]).toEqual([[10200, 1200], []]);
    const { invoices, fulfilmentStatus } = await order();
    expect([fulfilmentStatus, ...invoices.map(({ kind, total }) => `${kind} ${total}`)]).toEqual([
      'shipped',
      'invoice 102',
      'invoice 60',
      'credit_note 48',
    ]);
    expect(await asOwner('GET', '/reports/sales')).toMatchObject({ total: 114 });
    expect(await asOwner('GET', '/reports/margin/totals')).toMatchObject({ sales: 90, cost: 50, margin: 40 });
  });
  await office.close();
});
