import { readFileSync } from 'node:fs';
import { textOf } from '../../server/test/support/pdf.ts';
import { addPart, confirm, expectToast, fact, NO_SAMPLES, openAs, rows } from '../backoffice/steps.ts';
import { resetClock, setDaysAhead } from '../support/clock.ts';
import { mailTo } from '../support/mail.ts';
import { expect, expectAccessibleAtBothWidths, signIn, test } from '../support/test.ts';
import { SELLER } from './dutch-shop.ts';
import { button, fill, link, region } from './helpers.ts';
import { hydrated } from './shelves.ts';

test.use(NO_SAMPLES);
test.afterEach(resetClock);

async function openDealer(shop) {
  const owner = await shop.owner();
  const asOwner = (method, path, body) => shop.api(method, path, { token: owner.token, body });
  await asOwner('POST', '/settings/preset');
  await asOwner('PUT', '/settings', {
    currency: 'GBP',
    quantityLimits: 'inclusive',
    seller: { ...SELLER, country: 'GB' },
    taxRates: [{ country: 'GB', rate: 20 }],
  });
  await asOwner('POST', '/price-groups', { name: 'Workshops', percent: 25 });
  await addPart(shop, owner, { name: 'Oil Filter', sku: 'HF204', price: 12 });
  await addPart(shop, owner, { name: 'Brake Pads', numbers: ['06455-MEL-D22'], price: 48 });
  await addPart(shop, owner, { name: 'Drive Chain', barcode: '4006381333931', price: 120 });
  return { owner, asOwner };
}

async function recordPayment(office, amount, settles) {
  await button(office, 'Record payment from Sample Workshop').click();
  await office.getByLabel('Amount received').fill(amount);
  await expect(office.getByRole('list', { name: 'What it settles' })).toContainText(settles);
  await confirm(office, 'Record payment');
  await expectToast(office, 'Payment recorded');
}

test("a workshop's month, from applying to a statement that is settled in two payments", async ({
  page,
  shop,
  browser,
}) => {
  test.slow();
  const { owner, asOwner } = await openDealer(shop);
  const workshop = await shop.customer();
  const office = await browser.newPage({ baseURL: shop.url });
  const orders = async () =>
    (await asOwner('GET', '/order')).map((order) => [order.paymentStatus, order.amountDue]);
  const statement = region(page, 'Statement');

  await test.step('she applies, and the owner approves her', async () => {
    await signIn(page, workshop);
    await page.goto('/dashboard/trade');
    await fill(page, {
      Company: 'Sample Workshop',
      Phone: '07700 900000',
      'Street address': '1 Sample Street',
      City: 'Sampleton',
      Postcode: 'AB1 2DE',
    });
    await button(page, 'Send application').click();
    await mailTo(shop, SELLER.email, 'Sample Workshop');
    await openAs(office, owner, '/admin');
    await office.getByRole('link', { name: '1 Trade applications' }).click();
    await button(office, 'Approve').click();
    await office.getByLabel('Credit limit').fill('300');
    await office.getByLabel('Days to pay').fill('14');
    await confirm(office, 'Approve and mail');
    await expectToast(office, 'Application approved');
    expect((await mailTo(shop, workshop.email, 'trade account')).text).toContain('£300.00');
  });

  await test.step('she pastes a list, and orders it at her prices on account', async () => {
    await page.goto('/order-pad');
    await page.getByLabel('Part numbers and quantities').fill('4 x hf 204\n06455MELD22\t2');
    await expect(region(page, 'Parts found')).toContainText(
      /£9\.00 per unit.*£36\.00 per unit.*2 lines ready/s,
    );
    await page.keyboard.press('Control+Enter');
    await expect(link(page, 'Basket (6)')).toBeVisible();
    await page.goto('/checkout');
    await hydrated(page);
    await expect(page.getByRole('radio', { name: 'On account' })).toBeChecked();
    await fill(page, { 'Your reference (optional)': 'Job 4711' });
    await button(page, 'Order with obligation to pay').click();
    await expect(link(page, 'See your order')).toBeVisible();
    expect(await orders()).toEqual([['unpaid', 0]]);
  });

  await test.step('it leaves unpaid, and she is mailed its invoice', async () => {
    await office.goto('/admin/orders/1');
    await button(office, 'Mark collected').click();
    await confirm(office, 'Mark collected');
    const [invoice] = (await mailTo(shop, workshop.email, 'has invoice INV-000001')).attachments;
    expect(await textOf(invoice.content)).toMatch(
      /Job 4711.*Sample Workshop.*1 Sample Street.*£108\.00.*On account\. Please pay by/s,
    );
  });

  await test.step('ten days on she takes a chain at the counter, and brings back a filter', async () => {
    setDaysAhead(10);
    await office.goto(`/admin/orders/create?customer=${workshop._id}`);
    await expect(office.getByText('£192.00')).toBeVisible();
    await office.getByRole('combobox', { name: 'Add a part' }).focus();
    await office.keyboard.type('4006381333931\n');
    await expect(fact(office, 'Total')).toHaveText('£90.00');
    await office.keyboard.press('F8');
    await office.keyboard.press('F8');
    await expect(fact(office, 'Sold for')).toHaveText('£90.00');
    const [{ _id: lineId }] = (await asOwner('GET', '/order/1')).lines;
    await asOwner('POST', '/order/1/refunds', { lines: [{ lineId, quantity: 1 }], restock: true });
    expect((await orders()).sort()).toEqual([
      ['unpaid', 90],
      ['unpaid', 99],
    ]);
  });

  await test.step('in the fourth week the first invoice is overdue, and she is reminded', async () => {
    setDaysAhead(22);
    await office.goto('/admin/debtors');
    await expect(rows(office)).toContainText(/Sample Workshop.*£189\.00/s);
    await rows(office).getByRole('checkbox').check();
    await button(office, 'Mail reminders').click();
    await confirm(office, 'Mail 1 reminder');
    await expectToast(office, '1 reminder');
    expect((await mailTo(shop, workshop.email, 'overdue')).attachments).toHaveLength(1);

    await page.goto('/dashboard/trade');
    await expect(statement).toContainText('Balance£189.00Overdue£99.00');
    await expect(region(page, 'Open invoices')).toContainText(/INV-000001.*Job 4711.*INV-000002/s);
    await expectAccessibleAtBothWidths(page);
    const download = page.waitForEvent('download');
    await statement.getByRole('button', { name: /PDF/ }).first().click();
    expect(await textOf(readFileSync(await (await download).path()))).toMatch(
      /INV-000001.*INV-000002.*CN-000001/s,
    );
  });

  await test.step('two payments settle it, oldest first', async () => {
    await recordPayment(office, '120', /INV-000001 · £99\.00.*settled.*INV-000002.*£69\.00 left/s);
    expect((await orders()).sort()).toEqual([
      ['partly_refunded', 0],
      ['unpaid', 69],
    ]);
    await recordPayment(office, '69', /INV-000002 · £69\.00.*settled/s);
    expect((await orders()).sort()).toEqual([
      ['paid', 0],
      ['partly_refunded', 0],
    ]);
    await page.reload();
    await expect(statement).toContainText('There is nothing to pay.');
    expect(await asOwner('GET', `/user/statement/${workshop.email}`)).toMatchObject({
      balance: 0,
      overdue: 0,
      available: 300,
    });
  });
  await office.close();
});
