import { expect, test } from 'vitest';
import { testShop } from '../support/shop.ts';
import { apply, catalogue, preview, workbook } from './support.ts';

const HEAD = 'SKU,Name,Price,Stock';

test('a list changes only what it fills in, and says old and new', async () => {
  const t = await testShop();
  await apply(t, [`${HEAD},Brand`, '0017,Cable,5,4,Acme', '17,Lever,6,2,Acme', 'ab-1,Grip,7,1,Acme']);
  const { rows, problems } = await apply(t, ['SKU,Price,Brand', '0017,5.50,', '17,,', 'AB-1,8,', 'X,9,']);
  expect(rows.map(({ action }) => action)).toEqual(['update', 'unchanged', 'update', 'refuse']);
  expect(rows[0].changes).toEqual([{ field: 'Price', from: '$5.00', to: '$5.50' }]);
  expect(problems.join('\n')).toMatch(/4 SKU: .*letter case.*\n5 SKU: No part has the SKU "X"/);
  await apply(t, ['sku\tqty', '17\t9']);
  expect(await catalogue(t)).toMatchObject([
    { sku: '0017', name: 'Cable', price: 550, onHand: 4, brand: 'Acme' },
    { sku: '17', price: 600, onHand: 9 },
    { sku: 'ab-1', price: 800 },
  ]);
});

test('rows that share a SKU or a damaged one are never merged in silence', async () => {
  const t = await testShop();
  const { actions, problems } = await apply(t, [
    'SKU;Name;Price;Stock',
    'A;Cap;5;1',
    'A;Lid;6;1',
    'B;Pin;1;1',
    'B;Pin;1;1',
    '4,55E+12;Bulb;2;1',
    '4,55E+12;Fuse;3;1',
    'C;Fuse;4;1',
    'D;Fuse;5;1',
  ]);
  expect(actions).toEqual(['refuse', 'refuse', 'create', 'refuse', 'create', 'create', 'create', 'create']);
  expect(problems.filter((text) => /Rows 2, 3 share the SKU "A"/.test(text))).toHaveLength(2);
  expect(problems.filter((text) => /damaged by a spreadsheet/.test(text))).toHaveLength(2);
  expect((await catalogue(t)).map(({ sku, name }) => `${sku} ${name}`)).toEqual([
    'B Pin',
    ' Bulb',
    ' Fuse',
    'C Fuse',
    'D Fuse',
  ]);
});

test('a name matches only when it can mean one part', async () => {
  const t = await testShop();
  for (const name of ['Cable', 'Twin', 'Twin', 'Lever']) await t.addPart({ name });
  const { actions, problems } = await apply(t, [
    HEAD,
    'C-1,Cable,5,1',
    ',Twin,5,1',
    'L-1,Lever,5,1',
    'L-2,Lever,5,1',
    ',cable,5,1',
  ]);
  expect(actions).toEqual(['update', 'refuse', 'refuse', 'refuse', 'create']);
  expect(problems[1]).toMatch(/2 parts are called "Twin"/);
  expect((await catalogue(t))[0]).toMatchObject({ sku: 'C-1', description: 'Lined steel' });
});

test("the owner's part does not take over a sample of the same name", async () => {
  const t = await testShop({ SAMPLE_DATA: 'true' });
  const [{ name }] = await catalogue(t);
  expect((await apply(t, ['Name,Price,Stock', `"${name}",5,1`])).actions).toEqual(['create']);
});

test('chosen columns are remembered for the next such file', async () => {
  const t = await testShop();
  const head = 'SKU,Name,Price A,Price B,Stock';
  await apply(t, [head, 'A,Cap,5,6,1'], { columns: [{ field: 'price', column: 'D' }] });
  const next = await preview(t, ['Stock,Price B,Price A,Name,SKU', '1,8,7,Lid,B']);
  expect([next.questions, next.items, next.layouts[0].remembered]).toEqual([[], [['B', 'Lid', 8, 1]], true]);
  expect(
    (await preview(t, [head, 'B,Lid,7,8,1'], { columns: [{ field: 'price', column: 'Price A' }] }))
      .items[0][2],
  ).toBe(7);
});

test('fitment sheets and cross-references add to a part', async () => {
  const t = await testShop();
  const fitment = [{ make: 'Honda', model: 'CBR 600 RR', yearFrom: 2003, yearTo: 2006, note: '' }];
  await t.addPart({ sku: 'A', fitment, numbers: ['15410-MFJ-D01'] });
  const { actions, problems } = await apply(t, [
    'SKU,Make,Model,Years,Notes',
    'A,honda,cbr600rr,04-05,',
    'A,Honda,CB500F,07-12,front',
    'A,Yamaha,MT-07,2015+,',
    'A,KTM,390,2018,',
    'A,KTM,390,2020,',
    'A,KTM,390,2017,',
    'A,KTM,690,12-Jul,',
    'A,KTM,790,2012-2007,',
    'Z,KTM,390,2017,',
  ]);
  expect(actions).toEqual(['unchanged', ...Array(5).fill('update'), 'refuse', 'refuse', 'refuse']);
  expect(problems.join('\n')).toMatch(
    /8 Years: .*date.*\n9 Years: .*before the first year.*\n10 SKU: No part/,
  );
  await apply(t, [
    'Part No,OEM 1,Cross reference,Brand',
    'A,15410mfjd01,"HF204, KN-204",Other',
    'A,"4,55E+12",5GH-13440,',
  ]);
  const [part] = await catalogue(t);
  expect(part.brand).toBe('');
  expect(part.numbers).toEqual(['15410-MFJ-D01', 'HF204', 'KN-204', '5GH-13440']);
  expect(part.fitment.map(({ model, yearFrom, yearTo, note }) => [model, yearFrom, yearTo, note])).toEqual([
    ['CBR 600 RR', 2003, 2006, ''],
    ['CB500F', 2007, 2012, 'front'],
    ['MT-07', 2015, null, ''],
    ['390', 2017, 2018, ''],
    ['390', 2020, 2020, ''],
  ]);
  expect((await t.visitor.get('/parts', { filter: { q: 'kn204' } })).body).toHaveLength(1);
});

test('a price list may give a part one row a bike, and a workbook its bikes on another sheet', async () => {
  const t = await testShop();
  const { problems } = await apply(t, [
    `${HEAD},Make,Model,From,To`,
    'A,Pads,5,1,Honda,CB500F,2013,',
    'A,Pads,5,1,Honda,CB500X,13,18',
  ]);
  expect(problems).toEqual([expect.stringMatching(/Rows 2, 3 share the SKU "A". They are read as one part/)]);
  const file = workbook({
    Bikes: [
      ['SKU', 'Make', 'Model', 'Year'],
      ['B', 'BMW', 'R 80', 1985],
    ],
    Parts: [HEAD.split(','), ['B', 'Hose', 5, 1]],
  });
  await apply(t, file, { sheet: '*' });
  expect((await catalogue(t)).map(({ name, fitment }) => [name, fitment.length])).toEqual([
    ['Pads', 2],
    ['Hose', 1],
  ]);
});
