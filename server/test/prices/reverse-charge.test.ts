import { taxPlaceOf } from '@motorcycle-parts/shared/catalogue/tax/reverse-charge';
import { invoiceWording } from '@motorcycle-parts/shared/selling/invoices/invoice-wording';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { editOrder, postTo } from '../support/edits.ts';
import { ok, openTestShop } from '../support/shop.ts';
import { setTerms, workshop } from '../support/trade.ts';
import { TRADING } from '../support/trading.ts';

const CHECKED = { vatNumber: 'DE000000000', vatChecked: true };

let t;
let buyer;
let lines;
beforeAll(async () => {
  t = await openTestShop();
  const deliveryMethods = [{ id: 'post', name: 'Post', countries: ['NL', 'DE', 'GB'], price: 6 }];
  await ok(t.admin.put('/settings', { ...TRADING, deliveryMethods }));
  buyer = await workshop(t, CHECKED);
  lines = [{ partId: await t.addPart({ price: 121, maxqty: 100 }), quantity: 2 }];
});
afterAll(() => t.close());

async function checkOut(delivery, more = {}, caller = buyer) {
  const quote = await ok(caller.post('/basket/quote', { lines, delivery }));
  const request = {
    lines,
    delivery,
    phone: '555 0100',
    payment: 'in_advance',
    grandTotal: quote.grandTotal,
    ...more,
  };
  const order = await t.order((await ok(caller.post('/checkout', request))).insertedId);
  expect(Boolean(quote.reverseCharge)).toBe(order.reverseCharge);
  return order;
}

const amounts = ({ reverseCharge, tax, grandTotal }) => [reverseCharge, tax, grandTotal];

async function documentsOf(id) {
  const { invoices } = await t.order(id);
  return Promise.all(invoices.map(({ number }) => ok(t.admin.get(`/order/${id}/invoices/${number}`))));
}

test.for([
  ['NL', 'de 000', 'DE', true],
  ['NL', 'DE000', 'FR', true],
  ['NL', 'EL000', 'GR', true],
  ['NL', 'XI000', 'GB BT1', true],
  ['GB XI000', 'IE000', 'IE', true],
  ['NL', 'DE000', 'NL', false],
  ['NL', 'NL000', 'DE', false],
  ['GR', 'EL000', 'DE', false],
  ['FR', 'DE000', 'MC', false],
  ['NL', 'XI000', 'GB SW1', false],
  ['NL', 'GB000', 'GB BT1', false],
  ['NL', 'CHE000', 'DE', false],
  ['NL', '000', 'DE', false],
  ['GB GB000', 'IE000', 'IE', false],
])('from %s, with the number %s, to %s: %s', ([from, number, to, expected]) => {
  const [[home, taxNumber = ''], [country, postalCode]] = [from.split(' '), to.split(' ')];
  const settings = { seller: { country: home, taxNumber }, taxRates: TRADING.taxRates };
  expect(taxPlaceOf(settings, number, { country, postalCode }).reverseCharge).toBe(expected);
});

test('only a checked number, with goods that are sent abroad, takes the tax off', async () => {
  expect(amounts(await checkOut({ method: 'collection' }))).toEqual([false, 42, 242]);
  expect(amounts(await checkOut(postTo('NL')))).toEqual([false, 43.04, 248]);
  expect(amounts(await checkOut(postTo('DE'), CHECKED, t.customer))).toEqual([false, 39.6, 248]);
  const unchecked = await workshop(t, { vatNumber: CHECKED.vatNumber });
  expect(amounts(await checkOut(postTo('DE'), {}, unchecked))).toEqual([false, 39.6, 248]);

  const sale = { lines, userId: String(buyer.id), custName: 'Test', phone: '', delivery: postTo('DE') };
  const { insertedId } = await ok(t.admin.post('/order/counter', sale));
  expect(amounts(await t.order(insertedId))).toEqual([true, 0, 206]);
  const choose = async (delivery) =>
    amounts(await ok(t.admin.put(`/order/${insertedId}/delivery`, delivery)));
  expect(await choose({ method: 'collection' })).toEqual([false, 42, 242]);
  expect(await choose(postTo('DE'))).toEqual([true, 0, 206]);
});

test('invoices, credit notes and the tax export say what each sale was, also after an edit', async () => {
  const moving = await workshop(t, CHECKED);
  const { _id: id, number, vatNumber } = await checkOut(postTo('DE'), { vatNumber: 'FR111' }, moving);
  expect(vatNumber).toBe(CHECKED.vatNumber);
  await setTerms(t, moving, { vatNumber: 'DE999999999' });
  await t.pay(id);
  const added = await editOrder(t, id, { add: [{ ...lines[0], quantity: 1 }] });
  expect(amounts(added.order)).toEqual([true, 0, 306]);
  await t.pay(id);
  expect(amounts((await editOrder(t, id, { delivery: postTo('NL') })).order)).toEqual([false, 64.04, 369]);

  const documents = await documentsOf(id);
  expect(
    documents.map(({ kind, buyer, reverseCharge }) => [kind, buyer.taxNumber, reverseCharge !== undefined]),
  ).toEqual([
    ['invoice', 'DE000000000', true],
    ['invoice', 'DE000000000', true],
    ['credit_note', 'DE000000000', true],
    ['invoice', 'FR111', false],
  ]);
  for (const document of documents.slice(0, 3))
    expect(JSON.stringify(invoiceWording(document))).toMatch(
      /VAT number NL000.*VAT number DE000000000.*Reverse charge.*intra-Community supply.*Article 138/,
    );

  const csv = await ok(t.admin.get('/reports/tax.csv?from=2000-01-01&to=2999-01-01'));
  const rows = parse(csv, { bom: true, columns: true }).filter((row) => row.Order === String(number));
  expect(
    rows.map((row) => [row.Country, row.Total, row['Reverse charge'], row['VAT number']].join()),
  ).toEqual([
    'DE,206,yes,DE000000000',
    'DE,100,yes,DE000000000',
    'DE,-306,yes,DE000000000',
    'NL,369,no,FR111',
  ]);
});

test('an address in Northern Ireland can be corrected only within it', async () => {
  const belfast = postTo('GB', { postalCode: 'BT1 1AA' });
  const order = await checkOut(belfast, {}, await workshop(t, { ...CHECKED, vatNumber: 'XI000000000' }));
  expect(amounts(order)).toEqual([true, 0, 206]);
  await t.pay(order._id);
  const correct = (postalCode) =>
    t.admin.put(`/order/${order._id}/address`, { address: { ...belfast.address, postalCode } });
  expect((await ok(correct('BT2 2AA'))).reverseCharge).toBe(true);
  expect((await correct('SW1A 1AA')).body.code).toBe('country_differs');
  const { order: moved } = await editOrder(t, order._id, {
    delivery: postTo('GB', { postalCode: 'SW1A 1AA' }),
  });
  expect(amounts(moved)).toEqual([false, 0, 248]);
});

test('prices that exclude tax stay as they are', async () => {
  await ok(t.admin.put('/settings', { pricesIncludeTax: false }));
  expect(amounts(await checkOut(postTo('DE')))).toEqual([true, 0, 248]);
  await ok(t.admin.put('/settings', { pricesIncludeTax: true }));
});
