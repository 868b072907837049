import { expect, test } from 'vitest';
import { open } from '../support/pages.ts';
import { ok, testShop } from '../support/shop.ts';

async function shopWithTree() {
  const t = await testShop();
  await t.addPart({ name: 'Fluid', category: 'Brakes', img: '/fluid.jpg' });
  await t.addPart({ name: 'Sintered', category: 'Brakes > Pads', brand: 'Acme' });
  await t.addPart({ name: 'Organic', category: 'brakes > PADS' });
  await t.addPart({ name: 'Knee', category: 'Clothing > Pads', img: '/knee.jpg' });
  await t.addPart({ name: 'Draft', category: 'Coming soon', hidden: true });
  const all = () => ok(t.admin.get('/categories?visibility=all'));
  return {
    t,
    idOf: async (path) => (await all()).find((each) => each.path.join(' > ') === path)._id,
    outline: async () => (await all()).map(({ address, count }) => `${address.slice(12)} ${count}`),
    found: async (filter) => (await ok(t.visitor.get('/parts', { filter }))).map(({ name }) => name),
    goesTo: async (url) => (await t.app.inject(url)).headers.location,
  };
}

test('paths make a tree, in which a category counts, lists and finds the parts below it', async () => {
  const { t, idOf, outline, found } = await shopWithTree();
  expect(await outline()).toEqual([
    'brakes 3',
    'brakes/pads 2',
    'clothing 1',
    'clothing/pads 1',
    'coming-soon 0',
  ]);
  expect((await ok(t.visitor.get('/categories'))).map(({ picture }) => picture)).toEqual([
    '/fluid.jpg',
    '/a.svg',
    '/knee.jpg',
    '/knee.jpg',
  ]);
  await ok(t.admin.put('/parts/1', { img: '/bottle.jpg' }));
  expect((await ok(t.visitor.get('/categories')))[0].picture).toBe('/bottle.jpg');
  expect(await found({ category: 'Brakes' })).toEqual(['Fluid', 'Sintered', 'Organic']);
  expect(await found({ category: 'pads' })).toEqual(['Sintered', 'Organic', 'Knee']);
  expect(await found({ category: 'Clothing > Pads' })).toEqual(['Knee']);
  expect(await found({ categoryId: await idOf('Brakes > Pads') })).toEqual(['Sintered', 'Organic']);
  expect(await found({ categoryId: '999' })).toEqual([]);
  expect(await found({ q: 'clothing' })).toEqual(['Knee']);
  expect(
    (await ok(t.visitor.get('/search?subcategories=true', { filter: { brand: 'Acme' } }))).facets,
  ).toMatchObject({
    categories: [
      { value: 'Brakes', count: 1 },
      { value: 'Pads', count: 1 },
    ],
    subcategories: [{ name: 'Brakes', count: 1 }],
  });

  await ok(
    t.admin.put(`/categories/${await idOf('Brakes')}`, {
      description: 'All that <b>stops</b>',
      img: '/own.jpg',
    }),
  );
  const page = await open(t.app, '/categories/brakes?sort=name&view=list');
  expect(page.texts('article h3')).toEqual(['Fluid', 'Organic', 'Sintered']);
  expect(page.text).toContain('All that <b>stops</b>');
  expect(page.attribute('[rel=canonical]', 'href')).toMatch(/\/categories\/brakes$/);
  expect(page.attribute('[property="og:image"]', 'content')).toMatch(/own\.jpg$/);
  expect(page.attribute('[aria-label=Categories] a', 'href')).toBe('/categories/brakes/pads?sort=name');
  expect((await open(t.app, '/categories')).texts('main h2')).toEqual(['Brakes', 'Clothing']);
  for (const path of ['pads', 'brakes/x', 'brakes//pads', '%00', 'a/'.repeat(50)])
    expect((await t.app.inject(`/categories/${path}`)).statusCode, path).toBe(404);

  const bulk = { filter: { category: 'Pads' }, change: { category: 'Clothing > Pads' } };
  expect(await ok(t.admin.post('/parts/bulk', bulk))).toMatchObject({ matched: 3, changed: 2 });
  expect(await outline()).toContain('clothing/pads 3');
});

test('parts and old addresses follow a rename, a move and a merge', async () => {
  const { t, idOf, outline, found, goesTo } = await shopWithTree();
  const [brakes, pads, clothing] = [
    await idOf('Brakes'),
    await idOf('Brakes > Pads'),
    await idOf('Clothing'),
  ];
  const put = (id, changes) => t.admin.put(`/categories/${id}`, changes);
  const merge = (id, into) => t.admin.post(`/categories/${id}/merge`, { into });

  await ok(put(brakes, { name: 'Тормоза' }));
  const renamed = `/categories/${encodeURIComponent('тормоза')}`;
  expect(await goesTo('/categories/Brakes/pads/?brand=Acme')).toBe(`${renamed}/pads?brand=Acme`);
  expect(await goesTo('/parts?category=Brakes&sort=name')).toBe(`${renamed}?sort=name`);
  expect(await goesTo('/parts?category=Brakes+%3E+Pads')).toBe(`${renamed}/pads`);
  expect(await found({ category: 'Brakes' })).toEqual(['Fluid', 'Sintered', 'Organic']);
  expect(await found({ category: 'brakes > pads' })).toEqual(['Sintered', 'Organic']);
  expect((await t.app.inject(renamed)).statusCode).toBe(200);
  expect(await found({ q: 'тормоза' })).toHaveLength(3);

  const { insertedId: chassis } = await ok(t.admin.post('/categories', { name: 'Chassis' }));
  await ok(put(brakes, { name: 'Brakes', parentId: chassis }));
  expect((await t.part('sintered')).categoryPath).toEqual(['Chassis', 'Brakes', 'Pads']);
  expect((await t.part(await t.addPart({ name: 'Hose', category: 'Brakes' }))).categoryId).toBe(brakes);

  const deep = await t.part(await t.addPart({ name: 'Deep', category: 'a > b > c > d > e > f > g' }));
  for (const [refused, code] of [
    [() => put(chassis, { parentId: pads }), 'category_loop'],
    [() => merge(brakes, brakes), 'category_loop'],
    [() => put(pads, { parentId: clothing }), 'category_exists'],
    [() => put(brakes, { parentId: deep.categoryId }), 'category_too_deep'],
    [() => merge(chassis, deep.categoryId), 'category_too_deep'],
    [() => put(pads, { parentId: '999' }), 'invalid_input'],
    [() => t.admin.delete(`/categories/${chassis}`), 'category_in_use'],
  ])
    expect((await refused()).body.code).toBe(code);
  await ok(t.admin.delete('/parts/deep'));
  await ok(t.admin.delete(`/categories/${await idOf('a')}`));

  await ok(merge(brakes, clothing));
  expect(await outline()).toEqual(['chassis 0', 'clothing 5', 'clothing/pads 3', 'coming-soon 0']);
  for (const old of ['/categories/brakes', renamed, '/categories/chassis/brakes'])
    expect(await goesTo(`${old}/pads`)).toBe('/categories/clothing/pads');

  // A child that has its parent's name takes the parent's place.
  await ok(t.admin.put('/parts/knee', { category: 'Clothing > Pads > Pads' }));
  await ok(merge(await idOf('Clothing > Pads'), clothing));
  expect(await outline()).toEqual(['chassis 0', 'clothing 5', 'clothing/pads 1', 'coming-soon 0']);
});
