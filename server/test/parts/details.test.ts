import { expect, test } from 'vitest';
import { readParts } from '../../src/catalogue/parts/read-parts.ts';
import { writeParts } from '../../src/catalogue/parts/write-parts.ts';
import { ok, testShop } from '../support/shop.ts';

const ROW = { make: 'Honda', model: 'CB500F', yearFrom: 2013, yearTo: null, note: 'Rear' };

test('lists are kept until they are sent, and a part can be sent back as it was read', async () => {
  const t = await testShop();
  const id = await t.addPart({
    numbers: ['AB-1', 'ab1', '0017'],
    fitment: [ROW, { ...ROW, model: 'cb 500 f' }],
  });
  const part = await ok(t.admin.put(`/parts/${id}`, { sku: 'NEW-1' }));
  expect(part).toMatchObject({ numbers: ['AB-1', '0017'], fitment: [ROW] });
  expect(await ok(t.admin.put(`/parts/${id}`, part))).toEqual(part);
  await ok(t.admin.put(`/parts/${id}`, { numbers: [], fitment: [] }));
  expect(await ok(t.visitor.get('/parts', { filter: { q: 'new1' }, bike: ROW }))).toMatchObject([
    { fit: { state: 'noData' } },
  ]);
  expect((await ok(t.visitor.get('/bikes'))).makes).toEqual([]);
});

test('a batch is read back as it was written, and a refused one leaves nothing', async () => {
  const t = await testShop();
  const write = (parts) => t.db.transaction().execute((trx) => writeParts(trx, parts));
  const parts = [
    { name: '1e3', sku: '0017', price: 10_000_000_000, description: '"a"\n\\u0000 ☃', fitment: [ROW] },
    { name: '1e3', sku: '90.750', price: 1, numbers: ['null'], family: 'true' },
  ];
  const ids = await write(parts);
  expect(await readParts(t.db, ids)).toMatchObject(parts);
  const twins = [
    { id: ids[0], sku: 'X' },
    { name: 'New', sku: 'X', price: 1 },
  ];
  await expect(write(twins)).rejects.toMatchObject({ code: 'sku_taken' });
  expect(await readParts(t.db, [...ids, 3])).toMatchObject(parts);
});

test('old addresses lead to a renamed part, and are not given to another', async () => {
  const t = await testShop();
  const id = await t.addPart({ name: 'First' });
  for (const name of ['Second', 'Third']) await ok(t.admin.put(`/parts/${id}`, { name }));
  await t.addPart({ name: 'First', hidden: true });
  for (const slug of ['first', 'second'])
    expect(await t.part(slug)).toMatchObject({ _id: id, slug: 'third' });
  await ok(t.admin.put(`/parts/${id}`, { name: 'First' }));
  expect((await t.part('third')).slug).toBe('first');
  expect(await ok(t.visitor.get('/part-slugs'))).toEqual(['first']);
});

test('a family shows its visible members', async () => {
  const t = await testShop();
  const small = await t.addPart({ family: 'Jacket', optionLabel: 'S', price: 10 });
  await t.addPart({ family: 'Jacket', optionLabel: 'M', hidden: true });
  expect((await ok(t.visitor.get(`/parts/${small}`))).options).toEqual([]);
  await t.addPart({ family: 'JACKET', optionLabel: 'L', price: 12, maxqty: 0 });
  expect((await ok(t.visitor.get(`/parts/${small}`))).options).toMatchObject([
    { _id: small, optionLabel: 'S', price: 10 },
    { optionLabel: 'L', price: 12, inStock: false },
  ]);
});

test('an old number leads to the newest part on sale, also after a link is deleted', async () => {
  const t = await testShop();
  const draft = await t.addPart({ hidden: true });
  const newest = await t.addPart({ supersededBy: draft });
  const middle = await t.addPart({ sku: 'MID-2', supersededBy: newest });
  const oldest = await t.addPart({ numbers: ['OLD-1'], supersededBy: middle });
  expect((await t.part(newest)).replacedNumbers).toEqual(['MID-2', 'OLD-1']);
  const expectToLead = async () => {
    expect((await ok(t.visitor.get(`/parts/${oldest}`))).replacement._id).toBe(newest);
    expect(await ok(t.visitor.get('/parts', { filter: { q: 'old 1' } }))).toMatchObject([
      { _id: newest, replaces: 'OLD-1' },
      { _id: oldest },
    ]);
  };
  await expectToLead();
  await ok(t.admin.delete(`/parts/${middle}`));
  await expectToLead();
  expect((await t.admin.put(`/parts/${oldest}`, { supersededBy: middle })).status).toBe(400);
  expect((await ok(t.admin.put(`/parts/${oldest}`, { supersededBy: null }))).replacement).toBeNull();
});

test('a loop is refused, also when its links are sent at once', async () => {
  const t = await testShop();
  const link = (from, to) => t.admin.put(`/parts/${from}`, { supersededBy: to });
  for (const length of [1, 2, 2, 3, 5]) {
    const ids = await Promise.all(Array.from({ length }, () => t.addPart()));
    const answers = await Promise.all(ids.map((id, at) => link(id, ids[(at + 1) % length])));
    expect(answers.flatMap(({ body }) => body.code ?? [])).toEqual(['supersession_loop']);
  }
});

test("a part's options come in order of size", async () => {
  const t = await testShop();
  const ids = [];
  for (const size of ['L', 'XS', 'XL', 'M', 'S'])
    ids.push(await t.addPart({ name: `Jacket ${size}`, family: 'Jacket', optionLabel: size }));
  expect((await t.part(ids[0])).options.map(({ optionLabel }) => optionLabel)).toEqual([
    'XS',
    'S',
    'M',
    'L',
    'XL',
  ]);
});
