import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';
import { apply, catalogue, exported, manyParts, preview, stored } from './support.ts';

const SELLER = {
  name: 'Shop',
  address: '1 Road',
  country: 'GB',
  region: '',
  taxNumber: '',
  email: '',
  phone: '',
};

async function shopWith(settings) {
  const t = await testShop();
  const taxRates = [
    { country: 'GB', rate: 20 },
    { country: 'IE', rate: 23 },
  ];
  await ok(t.admin.put('/settings', { seller: SELLER, taxRates, ...settings }));
  return t;
}

const list = (header, price) => [`SKU,Name,${header},Stock`, `A,Hose,${price},1`];
const priceIn = async (t, file, answers) => (await preview(t, file, answers)).items[0][2];

test('tax is added to prices that lack it, unless the owner says that they do not', async () => {
  const t = await shopWith({});
  const { items, said, problems } = await preview(t, list('Retail excl. VAT', '16.658333'));
  expect([items[0][2], problems]).toEqual([19.99, []]);
  expect(said).toEqual([
    "Retail excl. VAT: These prices exclude tax, and the shop's include it. 20% is added.",
  ]);
  expect(await priceIn(t, ['All prices are ex VAT', ...list('Price', 10)])).toBe(12);
  expect(await priceIn(t, [...list('Price', 10), 'Prices do not include VAT'])).toBe(12);
  for (const title of ['Carriage is £5 + VAT', 'Trade prices ex VAT and retail prices inc VAT'])
    expect(await priceIn(t, [title, ...list('Price', 10)])).toBe(10);
  expect(await priceIn(t, list('RRP inc VAT', 10))).toBe(10);
  expect(await priceIn(t, list('Price', 10))).toBe(10);
  expect(await priceIn(t, list('RRP ex VAT', 10), { prices: 'with-tax' })).toBe(10);
  expect(await priceIn(t, list('RRP ex VAT', 10), { taxRate: 5 })).toBe(10.5);
  expect(await priceIn(t, list('RRP ex VAT,RRP inc VAT', '10,10.50'))).toBe(10.5);
});

test('tax is taken off in a shop whose prices exclude it', async () => {
  const t = await shopWith({ pricesIncludeTax: false });
  expect(await priceIn(t, list('RRP inc VAT', 15))).toBe(12.5);
  expect(await priceIn(t, list('RRP ex VAT,RRP inc VAT', '10,10.50'))).toBe(10);
});

test('without a rate of its own the shop asks which to use, and without any it says so', async () => {
  const t = await shopWith({ seller: { ...SELLER, country: 'JE' } });
  const { questions } = await preview(t, list('RRP ex VAT', 10));
  expect(questions[0].choices.map(({ value }) => value)).toEqual(['20', '23', '0']);
  expect(await priceIn(t, list('RRP ex VAT', 10), { taxRate: 23 })).toBe(12.3);
  await ok(t.admin.put('/settings', { taxRates: [] }));
  const { items, said } = await preview(t, list('RRP ex VAT', 10));
  expect([items[0][2], said]).toEqual([10, [expect.stringMatching(/no tax rate yet/)]]);
});

test('what the owner says of the tax is remembered, for that column only', async () => {
  const t = await shopWith({});
  await apply(t, list('Price,Amount', '10,30'), { prices: 'without-tax' });
  expect(await priceIn(t, list('Price,Amount', '20,30'))).toBe(24);
  expect(
    await priceIn(t, list('Price,Amount', '20,30'), { columns: [{ field: 'price', column: 'Amount' }] }),
  ).toBe(30);
});

test("but not for the shop's own export", async () => {
  const t = await shopWith({});
  await t.addPart({ price: 10 });
  await apply(t, await exported(t), { prices: 'without-tax' });
  expect(await priceIn(t, await exported(t))).toBe(12);
});

test('a preview cannot be applied once the tax has changed', async () => {
  const t = await shopWith({});
  const { id } = await stored(t, list('RRP ex VAT', 10));
  await ok(t.admin.put('/settings', { pricesIncludeTax: false }));
  expect((await t.admin.post(`/imports/${id}/apply`)).body.code).toBe('import_stale');
  expect(await catalogue(t)).toEqual([]);
});

test('prices that move far, or fall together, are warned of', async () => {
  const t = await testShop();
  await apply(t, manyParts(5));
  const repriced = (...prices) => preview(t, ['SKU,Price', ...prices.map((price, n) => `P-${n},${price}`)]);
  const far = await repriced(450, 2.25, 5, 4.5, 4);
  expect(far.problems).toEqual(['2 Price: The price rises by 9,900%.', '3 Price: The price falls by 50%.']);
  expect(far.said).toEqual([expect.stringMatching(/^Price: 2 prices move by 30% or more/)]);
  expect((await repriced(3.75, 3.75, 3.75, 3.75, 3.75)).said).toEqual([
    expect.stringMatching(/5 of 5 prices fall/),
  ]);
  expect((await repriced(4.75, 4.75, 4.75, 4.25, 4.5)).said).toEqual([]);
});

test('more ways to say that prices lack the tax', async () => {
  const t = await shopWith({});
  for (const header of [
    'Preis o. MwSt.',
    'Price excl.',
    'Retail less VAT',
    'Precio neto',
    'Prezzo (tasse escl.)',
  ])
    expect(await priceIn(t, list(header, 10)), header).toBe(12);
  for (const title of ['Alle Preise netto', 'Tarif - Prix HT', 'All amounts exclude VAT'])
    expect(await priceIn(t, [title, ...list('Price', 10)]), title).toBe(12);
});

test.each([[[',,ex VAT,']], [['Trade prices exclude VAT']], [['Prices exclude VAT', 'RRP includes VAT']]])(
  'a remark on tax that settles nothing is shown: %s',
  async (titles) => {
    const t = await shopWith({});
    const file = [...titles, ...list('RRP', 10)];
    const { items, said } = await preview(t, file);
    expect([items[0][2], said]).toEqual([10, [expect.stringMatching(/says ".*VAT".*taken to include tax/)]]);
    expect((await preview(t, file, { prices: 'with-tax' })).said).toEqual([]);
  },
);

test("a dealer's price is not taken unasked, and another unit or currency is pointed out", async () => {
  const t = await testShop();
  for (const header of ['Reseller Price', 'Prix revendeur', 'Prezzo acquisto', 'Preço de custo'])
    expect((await preview(t, list(header, 5))).questions[0]?.message, header).toMatch(/looks like a cost/);
  for (const [file, note] of [
    [list('price_cents', 450), /not in cents/],
    [list('Price per 100', 450), /one piece/],
    [list('Price,Currency', '4,EUR'), /marked EUR/],
    [['Prices in GBP', ...list('Price', 4)], /marked GBP/],
  ])
    expect((await preview(t, file)).said).toEqual([expect.stringMatching(note)]);
});

test('a title is not taken for a remark on tax or currency', async () => {
  const t = await shopWith({ pricesIncludeTax: false });
  for (const title of ['Price list of Acme Inc.', 'ALL PRICES MAY CHANGE']) {
    const { items, said } = await preview(t, [title, ...list('Price', 10)]);
    expect([items[0][2], said], title).toEqual([10, []]);
  }
});
