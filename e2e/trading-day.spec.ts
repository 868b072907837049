import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { simpleParser } from 'mailparser';
import { ADDRESS, TRADING } from '../server/test/support/trading-details.ts';
import { confirm, expectToast, fact, rows } from './backoffice/steps.ts';
import { addPart, button, card, fill, link, logIn, region } from './storefront/helpers.ts';
import { expect, signIn, test } from './support/test.ts';

test.use({ runsCommand: true, shopEnv: { SAMPLE_DATA: 'false' } });

const BIKE = { make: 'Honda', model: 'CBR600RR', year: 2009 };
const PARTS = [
  { name: 'Test Lever', price: 45, fitment: [{ ...BIKE, yearFrom: 2007, yearTo: 2012 }] },
  { name: 'Test Mirror', price: 30, fitment: [{ make: 'Yamaha', model: 'MT-07' }] },
  { name: 'Test Oil', price: 19, universal: true },
];

function mailbox(shop) {
  const folder = join(shop.dataDir, 'mail');
  const names = () =>
    (existsSync(folder) ? readdirSync(folder) : []).filter((name) => name.endsWith('.eml')).sort();
  let read = 0;
  /** Waits for exactly these new mails, and gives the text of the first. */
  return async (...expected) => {
    await expect.poll(() => names().length).toBe(read + expected.length);
    const mails = await Promise.all(
      names()
        .slice(read)
        .map((name) => simpleParser(readFileSync(join(folder, name)))),
    );
    read += expected.length;
    expect(mails.map(({ to, subject }) => `${to.text}: ${subject}`)).toEqual(expected);
    return mails[0].text;
  };
}

test('a trading day: three parts are ordered, paid, packed and shipped, and one is refunded', async ({
  page,
  shop,
}) => {
  const [owner, rider] = [await shop.owner(), await shop.customer()];
  await shop.api('PUT', '/settings', { token: owner.token, body: TRADING });
  await shop.api('POST', '/garage', { token: rider.token, body: { bikes: [BIKE] } });
  for (const part of PARTS) await addPart(shop, owner, part);
  const stock = async () =>
    (await shop.api('GET', '/parts', owner)).map(({ onHand, reserved }) => `${onHand} with ${reserved} held`);
  const expectMail = mailbox(shop);
  await expectMail(`${rider.email}: Confirm your e-mail address`);
  const dialog = page.getByRole('dialog');

  await test.step('the rider orders a basket for a bike, to be delivered', async () => {
    await page.goto('/');
    for (const { name } of PARTS) await button(card(page, name), 'Add to basket').click();
    await link(page, 'Basket (3)').click();
    await link(page, 'Log in to check out').click();
    await logIn(page, rider);
    await expect(page.getByRole('list', { name: 'Parts in your order' }).getByRole('listitem')).toContainText(
      ['Fits your 2009 Honda CBR600RR', 'Not listed for your 2009 Honda CBR600RR', 'Universal'],
    );
    expect(await stock()).toEqual(Array(3).fill('10 with 0 held'));
    await fill(page, { Phone: '555 0100' });
    await page.getByLabel('Country').selectOption('NL');
    await fill(page, {
      'Street address': ADDRESS.line1,
      City: ADDRESS.city,
      'Postal code': ADDRESS.postalCode,
    });
    await page.getByRole('radio', { name: 'Post' }).check();
    await button(page, 'Order with obligation to pay').click();
    await expect(page.getByText(/Please pay \$100\.00/)).toBeVisible();
    await expect(page.getByRole('article')).toContainText(/Includes tax at 21%\s*\$17\.36/);
    expect(await stock()).toEqual(Array(3).fill('10 with 1 held'));
    await expectMail(
      `${rider.email}: Order 1001 is placed`,
      `shop@example.com: Order 1001 is new, from ${rider.name}`,
    );
  });

  await test.step('the owner records the transfer', async () => {
    await signIn(page, owner);
    await page.goto('/admin');
    await page.getByRole('link', { name: '1 Awaiting payment' }).click();
    await expect(rows(page)).toContainText('check fit');
    await page.getByRole('link', { name: '#1001' }).click();
    await expect(fact(page, 'Total')).toHaveText('$100.00');
    await button(page, 'Record payment').click();
    await confirm(page, 'Record payment');
    await expectToast(page, 'Payment recorded');
    expect(await stock()).toEqual(Array(3).fill('10 with 1 held'));
    expect(await expectMail(`${rider.email}: Order 1001 is paid`)).toContain(
      'Includes tax at 21%: $17.36\nTotal: $100.00',
    );
  });

  await test.step('she sees the mismatch, packs and ships', async () => {
    const mismatch = page.getByText('Not listed for the 2009 Honda CBR600RR: Test Mirror');
    await expect(mismatch).toBeVisible();
    await page.getByRole('link', { name: 'Packing slip' }).click();
    await expect(rows(page)).toHaveText(['1Test Lever', '1Test Mirror', '1Test Oil']);
    await expect(mismatch).toBeVisible();
    await page.goBack();
    await button(page, 'Ship').click();
    await dialog.getByLabel('Tracking number').fill('3S1');
    await confirm(page, 'Mark shipped');
    await expectToast(page, 'Order marked shipped');
    expect(await stock()).toEqual(Array(3).fill('9 with 0 held'));
    expect(await expectMail(`${rider.email}: Order 1001 has been shipped`)).toContain(
      'https://post.example/t/3S1',
    );
  });

  await test.step('the mirror comes back', async () => {
    await button(page, 'Refund').click();
    await dialog.getByLabel('Part of the order').check();
    await dialog.getByRole('group', { name: 'Test Mirror' }).getByRole('textbox').fill('1');
    await dialog.getByLabel('Put the parts back on sale').check();
    await confirm(page, 'Review refund');
    await confirm(page, 'Refund $30.00');
    await expectToast(page, 'Refund made');
    expect(await stock()).toEqual(['9 with 0 held', '10 with 0 held', '9 with 0 held']);
    expect(await expectMail(`${rider.email}: Order 1001 is partly refunded`)).toContain(
      '$30.00; 1 × Test Mirror',
    );
    expect((await shop.api('GET', '/reports/sales', owner)).total).toBe(70);
  });

  await test.step('the rider has the history, the unchanged invoice and a credit note', async () => {
    await signIn(page, rider);
    await page.goto('/dashboard/orders/1');
    await expect(region(page, 'History')).toContainText(/Order placed.*Payment received.*Shipped.*Refunded/);
    await link(page, 'Invoice INV-000001').click();
    await expect(card(page, 'Invoice')).toContainText(
      /Sample Parts Ltd.*\$82\.64\s*Tax at 21%\s*\$17\.36\s*Total\s*\$100\.00/s,
    );
    await page.goBack();
    await link(page, 'Credit note CN-000001').click();
    await expect(card(page, 'Credit note')).toContainText(
      /Test Mirror.*\$5\.21\s*Total credited\s*\$30\.00/s,
    );
  });
});
