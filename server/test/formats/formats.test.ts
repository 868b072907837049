import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LATEST_FORMAT } from '../../src/platform/database/migrate.ts';
import { openSqlite } from '../../src/platform/database/sqlite-driver.ts';
import { expectBooksToBalance } from '../support/books.ts';
import { command } from '../support/command.ts';
import { emptyPlace, inDatabase, runningShop, servedShop } from '../support/places.ts';
import { ok } from '../support/shop.ts';

// Each released format has a SQLite dump of a small sample shop that has traded, and what the API then said
// of it, by path. Neither is ever edited.

const OWNER = { email: 'owner@example.com', password: 'owner-password' };
const read = (name) => readFileSync(join(import.meta.dirname, name), 'utf8');
const FORMATS = readdirSync(import.meta.dirname).flatMap((name) => /^(.*)\.sql$/.exec(name)?.[1] ?? []);

test("today's format has its dump", () => {
  expect(FORMATS, 'See "The dump of a new format" in docs/adding-a-feature.md').toContain(LATEST_FORMAT);
});

async function shopInFormat(format) {
  const place = await emptyPlace();
  openSqlite(join(place.DATA_DIR, 'shop.sqlite'))
    .exec(read(`${format}.sql`))
    .close();
  if (place.DATABASE_URL) expect((await command(['move-to-postgres'], place)).code).toBe(0);
  // The oldest format takes the built command through every migration that a later one needs.
  const shop = await (format === FORMATS[0] ? runningShop : servedShop)(place);
  const { idToken } = await ok(shop.call('POST', '/auth/login', { body: OWNER }));
  const { token } = await ok(shop.call('PUT', `/user/${OWNER.email}`, { token: idToken }));
  return { place, call: (method, path, body) => ok(shop.call(method, path, { token, body })) };
}

/** Refunds all that is left of an order, and gives the credit note. */
async function refundTheRest(call, id) {
  const { invoices } = await call('POST', `/order/${id}/refunds`, { offline: true });
  return call('GET', `/order/${id}/invoices/${invoices.at(-1).number}`);
}

test.each(FORMATS)('a shop in the format %s opens whole, and trades on', async (format) => {
  const { place, call } = await shopInFormat(format);
  const answers = JSON.parse(read(`${format}.json`));
  // A format from before the terms page gains it, unwritten, after the pages that it had.
  if (answers['/pages']?.every(({ address }) => address !== '/terms'))
    answers['/pages'].push({ address: '/terms', body: '' });
  for (const [path, answer] of Object.entries(answers))
    expect(await call('GET', path), path).toMatchObject(answer);
  const declared = (await call('GET', '/returns')).flatMap(({ withdrawal }) => withdrawal ?? []);
  expect(declared).toMatchObject(answers['/withdrawals'] ?? []);
  await inDatabase(place, expectBooksToBalance);

  // Order 1 was shipped for 100.00 with 17.35 tax, and one mirror came back for 24.50 with 4.25.
  expect(await call('GET', '/order/1')).toMatchObject({
    lines: [
      { net: 37.19, tax: 7.81, taxRate: 21, shipped: 1 },
      { net: 40.5, tax: 8.5, taxRate: 21, shipped: 2 },
    ],
    shipments: [{ kind: 'shipped', trackingNumber: 'SAMPLE1' }],
  });
  const { delivery } = await call('PUT', '/order/1/tracking', { trackingNumber: 'SAMPLE2' });
  expect(delivery.trackingUrl).toBe('https://post.example/t/SAMPLE2');
  expect(await refundTheRest(call, 1)).toMatchObject({
    rows: [
      { name: 'Lever', total: 45, tax: 7.81 },
      { name: 'Mirror', total: 24.5, tax: 4.25 },
      { name: 'Delivery (Post)', price: 6, total: 6, tax: 1.04 },
    ],
    total: 75.5,
    tax: 13.1,
  });

  // Order 2 was paid 90.00 with 15.62 tax, of which 5.00 with 0.87 went back.
  expect(await call('GET', `/order?filter=${JSON.stringify({ q: '0017' })}`)).toMatchObject([
    { number: 1002 },
  ]);
  expect((await call('POST', '/order/2/collect')).lines).toMatchObject([{ shipped: 2 }]);
  expect(await refundTheRest(call, 2)).toMatchObject({ total: 85, tax: 14.75 });

  // Order 3 was unpaid.
  const orders = await Promise.all(
    (await call('GET', '/order')).map(({ _id }) => call('GET', `/order/${_id}`)),
  );
  const invoices = orders.flatMap((order) => order.invoices).filter(({ kind }) => kind === 'invoice').length;
  const invoiceNumber = (count) => `INV-${String(count).padStart(6, '0')}`;
  const paid = await call('POST', '/order/3/payments', { method: 'offline', amount: 24.5 });
  expect(paid.invoices).toMatchObject([{ number: invoiceNumber(invoices + 1), total: 24.5 }]);
  expect((await call('POST', '/order/3/ship', {})).fulfilmentStatus).toBe('shipped');
  expect(await refundTheRest(call, 3)).toMatchObject({ total: 24.5, tax: 4.25 });

  const [latest] = await call('GET', '/order');
  const { insertedId } = await call('POST', '/order', { partId: '1', orderData: 1, phone: '1' });
  expect(await call('POST', `/order/${insertedId}/payments`, { method: 'offline' })).toMatchObject({
    number: latest.number + 1,
    invoices: [{ number: invoiceNumber(invoices + 2) }],
  });
  await inDatabase(place, expectBooksToBalance);
});
