import { read, write } from '@e965/xlsx';
import { expect, test } from 'vitest';
import { applyImport, beginApplying } from '../../src/office/imports/apply-import.ts';
import { ok, testShop } from '../support/shop.ts';
import { apply, catalogue, edited, endingWith, exported, preview, stored } from './support.ts';

/** A shop with 11 of one part, which `sell` takes off the shelf. */
async function stocked() {
  const t = await testShop();
  const id = await t.addPart({ sku: 'A' });
  async function sell(quantity) {
    const order = await t.placeOrder(id, quantity);
    await t.pay(order);
    await ok(t.admin.post(`/order/${order}/ship`, {}));
  }
  return { t, id, sell, part: async () => (await catalogue(t))[0] };
}

const applyStored = async (t, { id }) => applyImport(t.db, await beginApplying(t.db, id, null));
const withStock = (csv, stock) => String(csv).replace('19.99,11,', `19.99,${stock},`);
/** As releases wrote it before exports had stamps. */
const unstamped = (csv) => endingWith(csv, 'Description');

function repricedWorkbook(bytes) {
  const book = read(bytes);
  book.Sheets.Parts.F2.v = 21;
  return write(book, { type: 'buffer', bookType: 'xlsx' });
}

test.each([
  ['CSV', 'csv', (csv) => String(csv).replace('19.99', '21')],
  ['a workbook', 'xlsx', repricedWorkbook],
  ['an export without stamps', 'csv', (csv) => unstamped(csv).replace('19.99', '21')],
])('an untouched stock cell in %s brings nothing back', async (_, format, edit) => {
  const { t, sell, part } = await stocked();
  const file = edit(await exported(t, { format }));
  await sell(3);
  const { problems, newerInShop } = await apply(t, file);
  expect([problems, newerInShop]).toEqual([
    [expect.stringMatching(/^2 Stock: .*The 8 on the shelf stay/)],
    1,
  ]);
  expect(await part()).toMatchObject({ price: 2100, onHand: 8 });
});

test('an edited stock cell loses what was sold since the export, once', async () => {
  const { t, sell, part } = await stocked();
  const csv = await exported(t);
  await sell(3);
  expect((await preview(t, withStock(csv, 8))).actions).toEqual(['unchanged']);
  const { problems } = await apply(t, withStock(csv, 20));
  expect(problems).toEqual(['2 Stock: 3 went out since the export, so the count of 20 becomes 17.']);
  expect((await part()).onHand).toBe(17);
});

test('sales before an export are not taken off again', async () => {
  const { t, sell, part } = await stocked();
  await sell(3);
  await apply(t, String(await exported(t)).replace('19.99,8,', '19.99,11,'));
  expect((await part()).onHand).toBe(11);
});

test('a new count in an export without stamps is taken, with a warning', async () => {
  const { t, sell, part } = await stocked();
  const csv = unstamped(await exported(t));
  await sell(3);
  expect((await apply(t, withStock(csv, 20))).problems).toEqual([
    expect.stringMatching(/allows for recent sales/),
  ]);
  expect((await part()).onHand).toBe(20);
});

test('an old export undoes no edit either, unless the owner asks for it', async () => {
  const { t, id, sell, part } = await stocked();
  const csv = String(await exported(t));
  await sell(3);
  await ok(t.admin.put(`/parts/${id}`, { price: 24, sku: 'B', hidden: true }));
  await apply(t, csv.replace('Lined steel', 'Nylon'));
  expect(await part()).toMatchObject({
    price: 2400,
    sku: 'B',
    hidden: true,
    onHand: 8,
    description: 'Nylon',
  });
  await apply(t, csv, { overwrite: true });
  expect(await part()).toMatchObject({ price: 1999, sku: 'A', hidden: false, onHand: 11 });
});

test('a row added to an export needs no stamp, and a deleted part comes back with a warning', async () => {
  const { t, id } = await stocked();
  const csv = await exported(t);
  await ok(t.admin.delete(`/parts/${id}`));
  const { actions, problems } = await preview(t, `${csv},B,Hose,,,5,1,0,no,no,,,,\r\n`);
  expect([actions, problems]).toEqual([
    ['create', 'create'],
    [expect.stringMatching(/^2 .*deleted after the export/)],
  ]);
});

test('a sale between preview and apply comes off the count', async () => {
  const { t, sell, part } = await stocked();
  const plan = await stored(t, ['SKU,Stock', 'A,20']);
  await sell(2);
  await applyStored(t, plan);
  expect((await part()).onHand).toBe(18);
});

test('so it does when the file is read again, as the command line does, until it has been applied', async () => {
  const { t, sell, part } = await stocked();
  const count = ['SKU,Stock', 'A,11'];
  await preview(t, count);
  await sell(2);
  const plan = await stored(t, count);
  expect(plan.problems).toEqual([expect.stringMatching(/2 went out since the file was first previewed/)]);
  await sell(1);
  await applyStored(t, plan);
  expect((await part()).onHand).toBe(8);
  await apply(t, count);
  expect((await part()).onHand).toBe(11);
});

test('a count or an edit made after the preview stands, and its row is refused', async () => {
  const { t, id } = await stocked();
  const [second, third] = [await t.addPart({ sku: 'B' }), await t.addPart({ sku: 'C' })];
  const plan = await stored(t, ['SKU,Price,Stock', 'A,21,20', 'B,21,20', 'C,21,20']);
  await ok(t.admin.post(`/parts/${id}/stock`, { count: 4, reason: 'Counted' }));
  const record = await beginApplying(t.db, plan.id, null);
  await ok(t.admin.put(`/parts/${second}`, { price: 25 }));
  await ok(t.admin.put(`/parts/${third}`, { brand: 'Acme' }));
  await applyImport(t.db, record);
  expect(await catalogue(t)).toMatchObject([
    { price: 1999, onHand: 4 },
    { price: 2500, onHand: 11 },
    { price: 2100, onHand: 20, brand: 'Acme' },
  ]);
  expect(await ok(t.admin.get(`/imports/${plan.id}/refused`))).toMatch(
    /A: .*stock was corrected.*\r\n.*B: .*edited after/,
  );
});

test('a list that would put the shelf back to before its latest sales is warned of', async () => {
  const { t, sell } = await stocked();
  const withoutIds = String(await exported(t)).replace(/^[^,\n]*,/gm, '');
  await sell(3);
  for (const file of [withoutIds, ['SKU,Stock', 'A,11']])
    expect((await preview(t, file)).problems).toEqual([
      expect.stringMatching(/held 11 before its latest sales/),
    ]);
  for (const count of [5, 8, 20])
    expect((await preview(t, ['SKU,Stock', `A,${count}`])).problems).toEqual([]);
});

test('a file that is read again says that it replaces a newer count', async () => {
  const { t, id } = await stocked();
  const count = ['SKU,Stock', 'A,20'];
  await preview(t, count);
  await ok(t.admin.post(`/parts/${id}/stock`, { count: 4, reason: 'Counted' }));
  expect((await preview(t, count)).problems).toEqual([expect.stringMatching(/corrected after the file/)]);
});

test('each cell of the details undoes no newer edit, and an edited one changes only itself', async () => {
  const t = await testShop();
  const [first, second] = [await t.addPart({ sku: 'N1' }), await t.addPart({ sku: 'N2' })];
  const images = ['a', 'b', 'c'].map((name) => ({ url: `/${name}.svg`, alt: name }));
  const details = {
    barcode: '0012',
    weight: 5,
    cost: 1,
    categoryPath: ['Brakes', 'Pads'],
    supersededBy: first,
  };
  const id = await t.addPart({ sku: 'A', ...details, images: images.slice(0, 2) });
  const csv = await exported(t);
  const newer = { barcode: '34', weight: null, categoryPath: ['Engine', 'Oil'], images };
  await ok(t.admin.put(`/parts/${id}`, { ...newer, cost: 2, supersededBy: second }));
  const kept = { ...newer, cost: 200, supersededBy: Number(second) };

  const { actions, problems } = await preview(t, csv);
  expect(actions).toEqual(['unchanged', 'unchanged', 'unchanged']);
  expect(problems).toEqual(Array(7).fill(expect.stringMatching(/^4 .*as it was exported/)));

  const change = (cells) => edited(csv, (row) => (row.SKU === 'A' ? { ...row, ...cells } : row));
  await apply(t, change({ 'Alt texts': 'Front | b', Category: 'Discs' }));
  expect((await catalogue(t))[2]).toMatchObject({
    ...kept,
    categoryPath: ['Discs'],
    images: [{ url: '/a.svg', alt: 'Front' }, ...images.slice(1)],
  });
  await apply(t, csv, { overwrite: true });
  expect((await catalogue(t))[2]).toMatchObject({
    ...details,
    cost: 100,
    supersededBy: Number(first),
    images: images.slice(0, 2),
  });
  expect((await preview(t, change({ Barcode: '12' }))).actions[2]).toBe('unchanged');
});

test('an export from before the details keeps its stamp, and leaves them alone', async () => {
  const t = await testShop();
  const images = ['/a.svg', '/b.svg'].map((url) => ({ url, alt: 'Pads' }));
  const id = await t.addPart({ sku: 'A', images, categoryPath: ['Brakes', 'Pads'], weight: 5 });
  const old = edited(endingWith(await exported(t), 'As exported'), (row) => ({
    ...row,
    Price: '21',
    'As exported': row['As exported'].replace(/(-.{52}).*/, '$1'),
  }));
  await apply(t, old);
  expect(await catalogue(t)).toMatchObject([
    { price: 2100, images, categoryPath: ['Brakes', 'Pads'], weight: 5 },
  ]);

  await ok(t.admin.put(`/parts/${id}`, { img: '/c.svg', category: 'Discs' }));
  expect(await preview(t, old)).toMatchObject({ actions: ['unchanged'], newerInShop: 1 });
});
