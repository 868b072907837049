import { expect, test } from 'vitest';
import { namesDelivery } from '../../src/office/imports/delivery-notes.ts';
import { addSupplier, receive } from '../suppliers/support.ts';
import { fileShop, ok, testShop } from '../support/shop.ts';
import { apply, edited, exported, preview } from './support.ts';

const t = await fileShop();

const written = async (file, field) =>
  (await preview(t, file, { stock: 0 })).rows.map(({ write }) => write[field]);

test.each([
  [
    'Shopify',
    'Handle,Title,Variant Price,Variant Inventory Policy',
    ['a,A,5,CONTINUE', 'b,B,5,deny'],
    [true, false],
  ],
  [
    'Shopify',
    'URL handle,Title,Price,Continue selling when out of stock',
    ['a,A,5,TRUE', 'b,B,5,DENY'],
    [true, false],
  ],
  [
    'WooCommerce',
    'ID,Type,Name,Regular price,In stock?,Backorders allowed?',
    ['1,simple,A,5,1,notify', '2,simple,B,5,1,0', '3,simple,C,5,backorder,0'],
    [true, false, true],
  ],
  [
    'Magento',
    'sku,attribute_set_code,name,price,allow_backorders,use_config_backorders',
    ['a,Default,A,5,2,0', 'b,Default,B,5,0,0', 'c,Default,C,5,1,1'],
    [true, false, undefined],
  ],
  [
    'PrestaShop',
    'Active (0/1),Name *,Price tax excluded,Action when out of stock',
    ['1,A,5,1', '1,B,5,0', '1,C,5,2'],
    [true, false, undefined],
  ],
  [
    'a stock report, which counts them',
    'SKU,Name,Price,Backorder',
    ['a,A,5,1', 'b,B,5,12'],
    [undefined, undefined],
  ],
])('backorders in %s', async (_shop, header, rows, expected) => {
  expect(await written([header, ...rows], 'backorder')).toEqual(expected);
});

test("a plain list's lead times, bins and levels are guessed, and what is wrong in them refuses no row", async () => {
  const { rows, problems } = await preview(t, [
    'SKU,Name,Price,Stock,Special order,Lead time,Bin location,Min stock,Max stock',
    'G-1,Gasket,5,2,yes,3-5 days,A-01,2,10',
    'G-2,Seal,5,2,no,2 weeks,,0,',
    'G-3,Shim,5,2,,soon,,9,4',
  ]);
  expect(
    rows.map(({ write: { name: _name, sku: _sku, price: _price, stock: _stock, ...rest } }) => rest),
  ).toEqual([
    { backorder: true, leadDays: 5, bin: 'A-01', reorderAt: 2, reorderTo: 10 },
    { backorder: false, leadDays: 14, reorderAt: 0 },
    {},
  ]);
  expect(problems).toEqual([expect.stringMatching(/^4 Lead time/), expect.stringMatching(/^4 Max stock/)]);
});

test('an export brings its suppliers into another shop, and undoes no later list or receipt in its own', async () => {
  const [one, twin] = [await addSupplier(t, 'A; B | Sons'), await addSupplier(t, 'A; B | Sons')];
  const supplies = [
    { supplierId: twin, sku: '=7;|', cost: 1234.5, stock: 0 },
    { supplierId: one, sku: '', cost: null, stock: null },
  ];
  const id = await t.addPart({ sku: 'H-1', cost: 10, bin: '01-02', supplies });
  const csv = await exported(t);
  expect((await preview(t, csv)).actions).toEqual(['unchanged']);

  const other = await testShop();
  await apply(other, csv);
  expect((await other.part(1)).supplies).toEqual(
    supplies.map((each, place) => ({ ...each, supplierId: String(place + 1) })),
  );

  await receive(t, id, 11, 12);
  await apply(t, ['Your SKU,Cost', 'H-1,1200'], { supplierId: twin });
  await apply(
    t,
    edited(csv, (row) => ({ ...row, Bin: '' })),
  );
  expect(await t.part(id)).toMatchObject({ bin: '', cost: 11, onHand: 22, supplies: [{ cost: 1200 }, {}] });
  const recount = await preview(
    t,
    edited(csv, (row) => ({ ...row, Stock: '9' })),
  );
  expect(recount.problems.join()).toMatch(/delivery was received after the export/);

  const fresh = await exported(t);
  const withCell = (Suppliers) => edited(fresh, (row) => ({ ...row, Suppliers }));
  for (const cell of ['A\\\\; B \\| Sons', 'X ; 1 ; free', 'X | x'])
    expect(await preview(t, withCell(cell))).toMatchObject({
      actions: ['unchanged'],
      problems: [expect.stringMatching(/not used/)],
    });
  await apply(t, withCell(''));
  expect((await t.part(id)).supplies).toEqual([]);
});

test("another shop's cost does not replace the average of receipts, unless the owner says so", async () => {
  const id = await t.addPart({ sku: 'J-1', cost: 10 });
  await receive(t, id, 11, 12);
  const list = ['SKU,Price,Cost', 'J-1,25,10'];
  expect((await apply(t, list)).newerInShop).toBe(1);
  expect(await t.part(id)).toMatchObject({ price: 25, cost: 11 });
  await apply(t, list, { overwrite: true });
  expect((await ok(t.admin.get(`/parts/${id}`))).cost).toBe(10);
});

test('a delivery note that would replace counts is pointed out', async () => {
  await t.addPart({ sku: 'K-1' });
  const looks = async (...lines) => (await preview(t, [...lines, 'K-1,3,3'])).isDeliveryNote;
  expect(await looks('Delivery note 4711', 'SKU,Qty,Box')).toBe(true);
  expect(await looks('SKU,Qty ordered,Quantity')).toBe(true);
  expect(await looks('Free delivery over 100', 'SKU,Stock,Box')).toBe(false);
  expect(['PackingSlip4711.csv', 'lieferschein_12.xlsx', 'stock.csv'].map(namesDelivery)).toEqual([
    true,
    true,
    false,
  ]);
});
