import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ok, openTestShop } from '../support/shop.ts';
import { preview, workbook } from './support.ts';

const sale = (price, from = null, until = null) => ({ price, from, until });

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
