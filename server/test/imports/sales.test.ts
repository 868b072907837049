import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { applyImport, beginApplying } from '../../src/office/imports/apply-import.ts';
import { ok, openTestShop, testShop } from '../support/shop.ts';
import { TRADING } from '../support/trading.ts';
import { apply, catalogue, edited, endingWith, exported, preview, stored, workbook } from './support.ts';

const sale = (price, from = null, until = null) => ({ price, from, until });
const pricesIn = async (t) => (await catalogue(t)).map((part) => [part.price, part.sale]);
const changesOf = ({ rows }) =>
  rows.flatMap(({ changes }) => changes.map(({ field, from, to }) => `${field}: ${from} → ${to}`));

describe('a first import', () => {
  let t;
  beforeAll(async () => {
    t = await openTestShop();
    await ok(t.admin.put('/settings', { timeZone: 'Europe/Amsterdam' }));
  });
  afterAll(() => t.close());

  async function read(file, answers) {
    const result = await preview(t, file, { stock: 1, ...answers });
    return {
      ...result,
      writes: result.rows.map(({ write }) => write),
      prices: result.rows.map(({ write }) => write && [write.price, write.sale ?? null]),
    };
  }

  test("Shopify's compare-at price is the list price only if it is the higher", async () => {
    const { prices, problems, rows } = await read([
      'Handle,Title,Variant Price,Variant Compare At Price',
      ...['a,A,80,100', 'b,B,80,80', 'c,C,80,60', 'd,D,80,', 'e,E,80,0.00'],
    ]);
    expect(prices).toEqual([[10_000, sale(8000)], ...Array(4).fill([8000, null])]);
    expect([problems, rows[0].price, rows[0].yourPrice]).toEqual([[], 100, 80]);
  });

  test("WooCommerce's sales have their dates, and variations their parent's classes", async () => {
    const { writes, said } = await read([
      'ID,Type,Name,Date sale price starts,Date sale price ends,Tax status,Tax class,Sale price,Regular price,Shipping class,Parent',
      '1,variable,Suit,,,taxable,reduced-rate,,,Bulky,',
      '2,variation,Suit S,2030-01-05 0:00:00,2030-01-31 23:59:59,taxable,parent,80,100,,id:1',
      '3,variation,Suit L,2030-07-05 9:30:00,,taxable,,90,100,Pallet,id:1',
      '4,simple,Manual,2030-01-05,,none,,,20,,',
    ]);
    expect(writes.map((each) => [each.sale, each.taxClass, each.shippingClass])).toEqual([
      [sale(8000, '2030-01-05', '2030-01-31'), 'reduced-rate', 'Bulky'],
      [sale(9000, '2030-07-05T09:30:00+02:00'), undefined, 'Pallet'],
      [undefined, 'none', undefined],
    ]);
    expect(said).toEqual([expect.stringMatching(/no tax rate for "reduced-rate", "none"/)]);
  });

  test("Magento's special price has its dates, and its MSRP is no former price", async () => {
    const { writes } = await read([
      'sku,store_view_code,name,tax_class_name,price,special_price,special_price_from_date,special_price_to_date,msrp_price',
      'A,,Lever,Taxable Goods,24.500000,19.000000,1/5/30,1/31/30,40',
      'B,,Book,Books,10.000000,,1/5/30,,40',
    ]);
    expect(writes.map((each) => [each.price, each.sale, each.taxClass])).toEqual([
      [2450, sale(1900, '2030-01-05', '2030-01-31'), ''],
      [1000, undefined, 'Books'],
    ]);
  });

  test.each([
    'Product ID;Active (0/1);Name *;Categories (x,y,z...);Price tax included;On sale (0/1);Discount amount;Discount percent;Discount from (yyyy-mm-dd);Discount to (yyyy-mm-dd);Reference #',
    'ID;Actif (0/1);Nom *;Catégories (x,y,z...);Prix TTC;En soldes (0/1);Montant de la remise;Pourcentage de réduction;Réduction de (AAAA-MM-JJ);Réduction à (AAAA-MM-JJ);Référence',
  ])("PrestaShop's discounts: %s", async (header) => {
    const { prices } = await read([
      header,
      '1;1;Seal;X;20;1;5.5;;2030-01-05;2030-01-31;A',
      '2;1;Oil;X;20;1;;10;;;B',
      '3;1;Nut;X;20;0;;;;;C',
    ]);
    expect(prices).toEqual([
      [2000, sale(1450, '2030-01-05', '2030-01-31')],
      [2000, sale(1800)],
      [2000, null],
    ]);
  });

  test.each([
    ['Price,Sale price', '10,8', [1000, sale(800)]],
    ['Special Price ($),List price', '8,10', [1000, sale(800)]],
    ['Preis,Aktionspreis', '"10,00","8,00"', [1000, sale(800)]],
    ['Price,Was', '8,10', [1000, sale(800)]],
    ['Was,Now', '10,8', [1000, sale(800)]],
    ['Compare at,Sale price', '10,8', [1000, sale(800)]],
    [
      'Price,Offer price,Start date,End date',
      '10,8,2030-01-05,2030-01-06',
      [1000, sale(800, '2030-01-05', '2030-01-06')],
    ],
    ['Price,Sale price', '10,10', [1000, null]],
    ['Price,Sale price', '10,-', [1000, null]],
    ['Price,Sale', '10,yes', [1000, null]],
    ['Old price,New price', '10,8', [800, null]],
    ['RRP,Selling price', '10,8', [800, null]],
    ['MSRP,Sale price', '10,8', [1000, null]],
  ])('a list with %s of %s', async (header, cells, expected) => {
    const { prices, problems } = await read([`SKU,Name,${header}`, `A,Hose,${cells}`]);
    expect([prices, problems]).toEqual([[expected], []]);
  });

  test('a price below its "sale price" may be a cost, which is a question', async () => {
    expect((await read(['SKU,Name,Price,Sale price', 'A,Hose,8,10'])).questions).toMatchObject([
      { field: 'price' },
    ]);
  });

  const dated = (...dates) => [
    'SKU,Name,Price,Sale price,Sale until',
    ...dates.map((date, n) => `P${n},Hose ${n},10,8,"${date}"`),
  ];
  const endsIn = ({ writes }) => writes.map((write) => write?.sale?.until);

  test('dates are read as people and spreadsheets write them', async () => {
    const spellings = [
      '2030/3/4',
      '20300304',
      '4.3.2030',
      '04.03.30',
      '4 Mar 2030',
      '04-Mar-30',
      'Monday, March 4th, 2030',
      '4. März 2030',
      '4 de marzo de 2030',
      '47546',
      '2030-03-04 11:59 PM',
    ];
    expect(endsIn(await read(dated(...spellings)))).toEqual(spellings.map(() => '2030-03-04'));
    const cell = { t: 'n', v: 47_546, z: 'm/d/yy' };
    expect(
      endsIn(await read(workbook({ List: [dated()[0].split(','), ['A', 'Hose', 10, 8, cell]] }))),
    ).toEqual(['2030-03-04']);
    const { actions, problems } = await read(dated('31 Jan', '2030-02-30', 'soon'));
    expect([actions, problems[0]]).toEqual([
      Array(3).fill('refuse'),
      expect.stringMatching(/"31 Jan" is not a date with/),
    ]);
  });

  test('the other dates or the owner say whether the day comes first', async () => {
    expect(endsIn(await read(dated('04/03/2030', '25/03/2030')))).toEqual(['2030-03-04', '2030-03-25']);
    expect(endsIn(await read(dated('04/03/2030', '03/25/2030')))).toEqual(['2030-04-03', '2030-03-25']);
    expect(endsIn(await read(dated('04/03/2030'), { dates: 'month-first' }))).toEqual(['2030-04-03']);
    const { prices, problems, optionalQuestions } = await read(dated('04/03/2030'));
    expect([prices, problems]).toEqual([[[1000, null]], [expect.stringMatching(/day or its month first/)]]);
    expect(optionalQuestions[0].choices.map(({ label }) => label)).toEqual([
      'The day: 04/03/2030 is Mar 4, 2030',
      'The month: 04/03/2030 is Apr 3, 2030',
    ]);
  });

  test('reductions that cannot hold are left out, with the reason', async () => {
    const { writes, problems } = await read([
      'SKU,Name,Price,Sale price,Sale from,Sale until,Quantity prices',
      'A,Hose,10,12,,,5 at 11',
      'B,Nut,10,8,2030-02-01,2030-01-01,ask us',
      'C,Oil,10,8,,,"50+ 7,50; 10: $9"',
    ]);
    expect(writes.map((each) => [each.sale, each.breaks])).toEqual([
      [undefined, undefined],
      [undefined, undefined],
      [
        sale(800),
        [
          { quantity: 10, price: 900 },
          { quantity: 50, price: 750 },
        ],
      ],
    ]);
    expect(problems.join('\n')).toMatch(
      /^2 .*below the list price of \$10.00.*\n2 .*get cheaper.*\n3 .*"10 at 4.50.*\n3 .*end before it starts.*$/,
    );
  });
});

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
