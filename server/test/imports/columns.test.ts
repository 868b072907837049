import { afterAll, expect, test } from 'vitest';
import { openTestShop, testShop } from '../support/shop.ts';
import { apply, catalogue, preview } from './support.ts';

const t = await openTestShop();
afterAll(() => t.close());

test.each([
  ['Part Number / SKU,Title,Price,Stock', 'K-1,Hose,9,2'],
  ['Seller SKU,Parent SKU,Name,Price,Stock', 'K-1,K,Hose,9,2'],
  ['Product ID,Reference #,Name,Price,Stock', '4,K-1,Hose,9,2'],
  ['Item,Description,Price,Stock', 'K-1,Hose,9,2', /Item: .*holds codes/],
  ['SKU,Name,Price,Price basis,Stock', 'K-1,Hose,9,each,2'],
  ['SKU,Name,Price,price_type,Stock', 'K-1,Hose,9,1,2'],
  ['SKU,Name,Price,Show retail price,Stock', 'K-1,Hose,9,yes,2'],
  ['SKU,Name,Price,MSRP,Stock', 'K-1,Hose,9,0.00,2'],
  ['SKU,Name,MRP,Stock', 'K-1,Hose,9,2'],
  ['SKU,Name,MRP,Selling Price,Stock', 'K-1,Hose,12,9,2', /Selling Price: .*not "MRP"/],
  ['SKU,Name,MRP Price,Price,Stock', 'K-1,Hose,12,9,2', /not "MRP Price"/],
  ['SKU,Name,MRP,Sale Price,Stock', 'K-1,Hose,12,9,2', /not "MRP"/],
  ['SKU,Name,RRP,Selling price,Stock', 'K-1,Hose,12,9,2', /not "RRP"/],
  ['SKU,Name,Price EUR,Price USD,Stock', 'K-1,Hose,8,9,2', /not "Price EUR"/],
  ['SKU,Name,Price (€),Stock', 'K-1,Hose,9,2', /marked €.*not converted/],
  ['SKU,Name,Price,Cost,Stock', 'K-1,Hose,9,14,2', /below "Cost"/],
  ['SKU,Name,Price,Stock,Qty', 'K-1,Hose,9,In stock,2'],
  ['SKU,Name,Price,Available,Qty', 'K-1,Hose,9,2027-01-04,2'],
  ['SKU,Name,Price,Stock,Published', 'K-1,Hose,9,2,2024-03-01'],
  ['SKU,Name,Price,Stock (min),Qty', 'K-1,Hose,9,5,2'],
  ['SKU,Name,Price,Qty (per box),Available', 'K-1,Hose,9,50,2'],
  ['SKU (old),Part No,Name,Price,Stock', 'J-7,K-1,Hose,9,2'],
  ['SKU,Name,Price,Stock,Active', 'K-1,Hose,9,2,nie', /^Active: .*hides none/],
  ['SKU,Name,Price,Stock,Status', 'K-1,Hose,9,2,disabled', /^Status: .*hides none/],
  ['SKU,Name,Price,Stock,Status', 'K-1,Hose,9,2,active'],
])('%s', async (header, row, ...notes) => {
  const { items, questions, problems, said } = await preview(t, [header, row]);
  expect({ items, questions, problems, said }).toEqual({
    items: [['K-1', 'Hose', 9, 2]],
    questions: [],
    problems: [],
    said: notes.map((note) => expect.stringMatching(note)),
  });
});

test('unused columns that look like SKUs or stock are pointed out', async () => {
  const { said } = await preview(t, ['Tunnus,Name,Price,Stock', 'K-1,Hose,9,plenty'], { stock: 1 });
  expect(said).toEqual([
    expect.stringMatching(/^Tunnus: No SKU column/),
    expect.stringMatching(/^Stock: .*no counts/),
  ]);
});

test('a code that only counts the rows is passed over with a warning', async () => {
  const { items, said } = await preview(t, ['Code,Name,Price,Stock', '1,Hose,9,2', '2,Cap,9,2', '3,Nut,9,2']);
  expect([items[0][0], said]).toEqual(['', [expect.stringMatching(/^Code: No SKU column/)]]);
});

test.each([
  ['left out', [{ field: null, column: 'Description' }]],
  ['turned down as the name', [{ field: 'name', column: '' }]],
])('a column that is %s is not guessed again, now or next time', async (_, columns) => {
  const t = await testShop();
  await t.addPart({ sku: 'A' });
  await apply(t, ['SKU,Description,Price', 'A,CBL CLTCH,21'], { columns });
  await apply(t, ['SKU,Description,Price', 'A,CABLE,22']);
  expect(await catalogue(t)).toMatchObject([
    { name: 'Clutch Cable', description: 'Lined steel', price: 2200 },
  ]);
  const again = await preview(t, ['SKU,Description,Price', 'A,CABLE,22'], {
    columns: [{ field: 'description', column: 'B' }],
  });
  expect(again.rows[0].changes).toEqual([{ field: 'Description', from: 'Lined steel', to: 'CABLE' }]);
});

test("a column that an export's reader consults is shown as such, and can be left out too", async () => {
  const file = ['Handle,Title,Variant Price,Variant Inventory Qty,Status', 'hose,Hose,9,2,draft'];
  const read = await preview(t, file);
  expect([read.layouts[0].columns[4].consulted, read.rows[0].write.hidden]).toEqual([true, true]);
  const left = await preview(t, file, { columns: [{ field: null, column: 'Status' }] });
  expect([left.layouts[0].columns[4].consulted, left.rows[0].write.hidden]).toEqual([undefined, undefined]);
  await expect(preview(t, file, { columns: [{ field: null, column: 'Staus' }] })).rejects.toThrow(
    /no column "Staus"/,
  );
});
