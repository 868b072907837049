import { expect, test } from 'vitest';
import { storedRows } from '../../src/office/imports/batches.ts';
import { testShop } from '../support/shop.ts';
import { apply, catalogue, manyParts, stored } from './support.ts';

test('update only creates nothing, asks nothing about new parts, and lists what it leaves out', async () => {
  const t = await testShop();
  await t.addPart({ sku: 'A' });
  for (const sku of ['T1', 'T2']) await t.addPart({ sku, name: 'Twin' });
  const file = [...manyParts(450, ''), 'A,,21,,', 'BAD,Hose,soon,,', ',Twin,5,,'];
  const result = await apply(t, file, { updateOnly: true });
  expect(result.actions.slice(-4)).toEqual(['skip', 'update', 'skip', 'refuse']);
  expect(result).toMatchObject({
    leftOut: 451,
    knownParts: 1,
    problems: [expect.stringMatching(/2 parts are called/)],
  });
  expect((await catalogue(t)).map(({ price }) => price)).toEqual([2100, 1999, 1999]);

  const skus = [];
  for await (const rows of storedRows(t.db, result.id, 'skip', 449)) skus.push(...rows.map(({ sku }) => sku));
  expect(skus).toEqual(['P-449', 'BAD']);
});

test('an update touches only the chosen fields, whatever is wrong in the others, and a new part gets all', async () => {
  const t = await testShop();
  await t.addPart({ sku: 'A' });
  const [before] = await catalogue(t);
  const file = [
    'SKU,Name,Price,Stock,Category,Image,Cost,OEM,Make,Model,Years',
    'A,Renamed,-3,4,X > Y,/b.svg,2,123,Honda,CB500,2001',
    'B,Hose,5,4,X > Y,/b.svg,2,456,Honda,CB500,2001',
  ];
  const { problems, givenFields } = await apply(t, file, { updateFields: ['stock', 'cost'] });
  expect([problems, givenFields]).toEqual([
    [],
    ['sku', 'name', 'stock', 'category', 'images', 'numbers', 'fitment', 'cost'],
  ]);
  const [known, added] = await catalogue(t);
  expect(known).toEqual({ ...before, onHand: 4, cost: 200 });
  expect(added).toMatchObject({
    name: 'Hose',
    category: 'Y',
    img: '/b.svg',
    numbers: ['456'],
    fitment: [{ make: 'Honda' }],
  });
  expect((await stored(t, file, { updateFields: ['price'] })).actions).toEqual(['refuse', 'unchanged']);
});
