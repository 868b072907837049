import { expect, test } from 'vitest';
import { applyImport, beginApplying } from '../../src/office/imports/apply-import.ts';
import { ok, testShop } from '../support/shop.ts';
import { TRADING } from '../support/trading.ts';
import { apply, catalogue, edited, endingWith, exported, preview, stored } from './support.ts';

const sale = (price, from = null, until = null) => ({ price, from, until });
const pricesIn = async (t) => (await catalogue(t)).map((part) => [part.price, part.sale]);
const changesOf = ({ rows }) =>
  rows.flatMap(({ changes }) => changes.map(({ field, from, to }) => `${field}: ${from} → ${to}`));

test('a later file changes, leaves or ends a sale', async () => {
  const t = await testShop();
  const shopify = (cells) => [
    'Handle,Title,Variant SKU,Variant Price,Variant Compare At Price',
    `a,Hose,A,${cells}`,
  ];
  await apply(t, shopify('50,'), { stock: 1 });
  // What is paid stays the same, so the doubled list price gets no warning.
  const begun = await apply(t, shopify('50,100'));
  expect([changesOf(begun), begun.problems]).toEqual([['Price: $50.00 → $100.00', 'Sale:  → $50.00'], []]);
  await apply(t, ['SKU,Price', 'A,110']);
  await apply(t, ['SKU,Sale until', 'A,2999-01-31']);
  expect(await pricesIn(t)).toEqual([[11_000, sale(5000, null, '2999-01-31')]]);

  const ended = await apply(t, ['SKU,Price,Sale price', 'A,110,']);
  expect(changesOf(ended)).toEqual(['Sale: $50.00 until Jan 31, 2999 → none']);
  expect(ended.problems).toEqual(['2 Sale price: The price that is paid rises by 120%.']);

  const planned = await apply(t, ['SKU,Sale price,Sale from', 'A,11,2999-01-01']);
  expect(planned.problems).toEqual(['2 Sale price: The price that is paid falls by 90%.']);
  expect((await preview(t, shopify('110,'))).actions).toEqual(['unchanged']);

  await apply(t, shopify('90,110'));
  const pricesOnly = { updateFields: ['price'] };
  const kept = await preview(t, shopify('85,120'), pricesOnly);
  expect([changesOf(kept), kept.problems]).toEqual([
    ['Price: $110.00 → $85.00'],
    [expect.stringMatching(/the sale has no effect/)],
  ]);
  const overtaken = await apply(t, ['SKU,Price', 'A,90']);
  expect(overtaken.problems).toEqual([
    '2 Price: The new list price is not above the sale price of $90.00, so the sale ends.',
  ]);
  expect(await pricesIn(t)).toEqual([[9000, null]]);
});

test("tax is added to sale and quantity prices too, at the rate of the part's class", async () => {
  const t = await testShop();
  const { seller } = TRADING;
  const taxRates = [
    { country: seller.country, rate: 20 },
    { country: seller.country, rate: 5, taxClass: 'Books' },
  ];
  await ok(t.admin.put('/settings', { seller, taxRates }));
  await t.addPart({ sku: 'A', taxClass: 'books' });
  await apply(
    t,
    [
      'SKU,Name,Price ex VAT,Sale price,Quantity prices,Tax class',
      'A,Manual,100,80,5 at 70,',
      'B,Hose,100,80,5 at 70,',
      'C,Map,100,80,5 at 70,BOOKS',
    ],
    { stock: 1 },
  );
  expect((await catalogue(t)).map((part) => [part.price, part.sale.price, part.breaks[0].price])).toEqual([
    [10_500, 8400, 7350],
    [12_000, 9600, 8400],
    [10_500, 8400, 7350],
  ]);
  const mixed = await preview(t, ['SKU,Price ex VAT,Sale price inc VAT', 'B,100,99']);
  expect(changesOf(mixed)).toEqual(['Sale: $96.00 → $99.00']);
});

test('an export undoes no later edit of a sale, a quantity price or a class', async () => {
  const t = await testShop();
  const id = await t.addPart({ price: 100, sale: sale(80, null, '2999-02-01'), shippingClass: 'Bulky' });
  const csv = await exported(t);
  const newer = {
    sale: sale(70, null, '2999-02-01'),
    breaks: [{ quantity: 5, price: 60 }],
    taxClass: 'Books',
    shippingClass: '',
  };
  await ok(t.admin.put(`/parts/${id}`, newer));
  for (const file of [
    csv,
    endingWith(csv, 'Superseded by'),
    edited(csv, (row) => ({ ...row, 'Sale until': '2/1/2999' })),
  ])
    expect((await preview(t, file)).actions).toEqual(['unchanged']);

  await apply(
    t,
    edited(csv, (row) => ({ ...row, 'Sale until': '2999-03-01' })),
  );
  expect(await t.part(id)).toMatchObject({ ...newer, sale: sale(70, null, '2999-03-01') });
  const blank = { 'Sale price': '', 'Quantity prices': '', 'Tax class': '' };
  await apply(
    t,
    edited(await exported(t), (row) => ({ ...row, ...blank })),
  );
  expect(await catalogue(t)).toMatchObject([{ sale: null, breaks: [], taxClass: '' }]);

  const { id: waiting } = await stored(t, csv, { overwrite: true });
  const record = await beginApplying(t.db, waiting, t.admin.id);
  await ok(t.admin.put(`/parts/${id}`, { sale: sale(60) }));
  await applyImport(t.db, record);
  expect(await pricesIn(t)).toEqual([[10_000, sale(6000)]]);
});
