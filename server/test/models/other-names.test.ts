import { afterAll, beforeAll, expect, test } from 'vitest';
import { ok, openTestShop } from '../support/shop.ts';

const honda = (model, yearFrom, yearTo) => ({ make: 'Honda', model, yearFrom, yearTo });
const PARTS = {
  'Early Brake Pads': [honda('CBR900RR', 1992, 1999)],
  'Late Brake Pads': [honda('CBR1000RR', 2004, 2016)],
  'Middle Brake Pads': [honda('CBR954RR Fireblade', 2002, 2003)],
  'Commuter Brake Pads': [honda('CB500', 1994, 2016)],
  'Fireblade Brake Pads Pin': [],
  'Fireblade Style Mirror': [honda('CB500', 1994, 2016)],
  'Wiper Blade': [],
};
const FIREBLADE_PADS = ['Early Brake Pads', 'Late Brake Pads', 'Middle Brake Pads'];

let t;
beforeAll(async () => {
  t = await openTestShop();
  for (const [name, fitment] of Object.entries(PARTS)) await t.addPart({ name, fitment });
  await ok(t.admin.put('/models/names', { ...honda('CBR900RR'), names: ['Fireblade'] }));
  await ok(
    t.admin.put('/models/names', { ...honda('cbr 1000 rr'), names: ['Fire Blade', 'Fireblade', 'Blade'] }),
  );
});
afterAll(() => t.close());

test.each([
  ['fireblade brake pads', [...FIREBLADE_PADS, 'Fireblade Brake Pads Pin'], null],
  ['honda fireblade 2008', ['Fireblade Style Mirror', 'Late Brake Pads'], 'CBR1000RR'],
  ['fire blade 1995 pads', ['Early Brake Pads'], 'CBR900RR'],
  ['cbr1000rr fireblade pads', ['Late Brake Pads'], 'CBR1000RR'],
  ['fireblade 900 pads', ['Early Brake Pads'], null],
  ['wiper blade', ['Wiper Blade'], undefined],
])('%s', async (q, names, model) => {
  const { parts, understood, loosened } = await ok(t.visitor.get(`/search/suggestions?q=${q}`));
  expect(parts.map(({ name }) => name).sort()).toEqual(names.toSorted());
  expect(understood?.model).toBe(model);
  expect(loosened).toBeNull();
});

test('a name is understood while it is being typed, and forgotten when it is taken away', async () => {
  const search = async (q) =>
    (await ok(t.visitor.get(`/search/suggestions?q=${q}`))).parts.map(({ name }) => name);
  await ok(t.admin.put('/models/names', { ...honda('CB500'), names: ['Courier'] }));
  expect(await search('pads cour')).toEqual(['Commuter Brake Pads']);
  expect(await ok(t.admin.get('/models', { filter: { q: 'blade 1000' } }))).toMatchObject([
    { otherNames: ['Fireblade', 'Blade'] },
  ]);
  await ok(t.admin.put('/models/names', { ...honda('CB500'), names: [] }));
  expect(await search('courier')).toEqual([]);
});
