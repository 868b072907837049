import { afterAll, expect, test } from 'vitest';
import { openTestShop } from '../support/shop.ts';
import { preview, workbook } from './support.ts';

const t = await openTestShop();
afterAll(() => t.close());

const HEADER = ['SKU', 'Name', 'Price', 'Stock'];
const head = HEADER.join();

test.each([
  [
    '1.299 alone',
    ['SKU;Name;Price;Stock', 'A;Tank;1.299;1'],
    /"1.299" in row 2, column "Price", can mean 1.299 or 1299/,
    { decimal: 'comma' },
    ['A', 'Tank', 1299, 1],
  ],
  [
    '1.500 beside 12.50',
    [head, 'A,Tank,1.500,1', 'B,Cap,12.50,1'],
    /"1.500"/,
    { decimal: 'point' },
    ['A', 'Tank', 1.5, 1],
  ],
  [
    'text that starts as a picture does',
    ['BMW parts', head, 'A,Tank,5,1'],
    /encoding could not be detected/,
    { encoding: 'utf-8' },
    ['A', 'Tank', 5, 1],
  ],
  [
    "another system's row numbers",
    ['Product ID,Name,Price,Stock', '41,Tank,5,1'],
    /row numbers/,
    { columns: [{ field: 'sku', column: '' }] },
    ['', 'Tank', 5, 1],
  ],
  [
    'stock as 1 and 0',
    ['SKU,Name,Price,In stock', 'A,Tank,5,1', 'B,Cap,5,0'],
    /may mean yes and no/,
    { columns: [{ field: 'stock', column: '' }], stock: 4 },
    ['A', 'Tank', 5, 4],
  ],
  [
    'two sheets',
    workbook({ Old: [HEADER, ['A', 'Cap', 5, 1]], New: [HEADER, ['B', 'Lid', 6, 2]] }),
    /several sheets.*"Old", "New"/,
    { sheet: 'new' },
    ['B', 'Lid', 6, 2],
  ],
  ['blank stock', [head, 'A,Tank,5,'], /"Stock" is blank for 1 new part/, { stock: 3 }, ['A', 'Tank', 5, 3]],
  [
    'two plain prices',
    ['SKU,Name,Price A,Price B,Stock', 'A,Tank,5,6,1'],
    /several price columns/,
    { columns: [{ field: 'price', column: 'price b' }] },
    ['A', 'Tank', 6, 1],
  ],
  [
    'only a cost',
    ['SKU,Name,Dealer price,Stock', 'A,Tank,5,1'],
    /looks like a cost/,
    { columns: [{ field: 'price', column: 'Dealer price' }] },
    ['A', 'Tank', 5, 1],
  ],
  [
    'an unknown price name',
    ['SKU,Name,Amount,Stock', 'A,Tank,5,1'],
    /No price column.*"Amount"/,
    { columns: [{ field: 'price', column: 'Amount' }] },
    ['A', 'Tank', 5, 1],
  ],
  [
    'two warehouses',
    ['SKU,Name,Price,Stock north,Stock south', 'A,Tank,5,1,2'],
    /plainly the stock/,
    { columns: [{ field: 'stock', column: 'E' }] },
    ['A', 'Tank', 5, 2],
  ],
  [
    'a model without years',
    [`${head},Make,Model`, 'A,Helmet,5,1,Acme,X1'],
    /the part's own model/,
    { columns: [{ field: 'model', column: '' }] },
    ['A', 'Helmet', 5, 1],
  ],
  [
    'stock as yes or no',
    ['SKU,Name,Price,In stock', 'A,Tank,5,yes'],
    /No stock column/,
    { stock: 2 },
    ['A', 'Tank', 5, 2],
  ],
  [
    'no header',
    ['Tank,5', 'Cap,6'],
    /no row with column names/,
    {
      stock: 1,
      columns: [
        { field: 'name', column: 'A' },
        { field: 'price', column: 'B' },
      ],
    },
    ['', 'Tank', 5, 1],
  ],
])('%s is a question', async (_, file, question, answers, item) => {
  expect((await preview(t, file)).questions[0].message).toMatch(question);
  const answered = await preview(t, file, answers);
  expect([answered.questions, answered.items[0]]).toEqual([[], item]);
});

test('retail is taken over cost, and a description stands in for a name', async () => {
  const { items } = await preview(t, ['Sku,Description,Cost,Price,RRP,Qty', 'A,Sprocket,2,4,9.95,1']);
  expect(items).toEqual([['A', 'Sprocket', 9.95, 1]]);
});

test('a chosen column that does not exist is a question', async () => {
  const { questions } = await preview(t, [head, 'A,Cap,5,1'], {
    columns: [{ field: 'price', column: 'Retial' }],
  });
  expect(questions[0].message).toMatch(/no column "Retial"/);
});

test('a question offers every column when all were taken for something else', async () => {
  const { questions } = await preview(t, ['Year,Make,Model', '2009,Honda,CBR600RR']);
  expect(questions.map(({ field }) => field)).toEqual(['name', 'sku']);
  for (const { choices } of questions)
    expect(choices.map(({ value }) => value)).toEqual(['Year', 'Make', 'Model', '']);
});
