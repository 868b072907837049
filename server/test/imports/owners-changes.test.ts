import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';
import { apply, catalogue, exported, leadsTo, preview } from './support.ts';

const link = (name) => `https://img.example/${name}.jpg`;
const HEADER = 'Handle,Title,Product Category,Type,Variant SKU,Variant Price,Variant Inventory Qty';

test("an import follows the owner's renames, moves and merges, unless it is taken as written", async () => {
  const t = await testShop();
  const file = [
    HEADER,
    'g,Glove,Apparel,Gloves,G,9,1',
    'm,Mitt,Apparel,Mitts,M,9,1',
    'f,Filter,,Filters,F,9,1',
  ];
  await apply(t, file);
  const [gloves, mitts, filters] = await Promise.all(
    ['glove', 'mitt', 'filter'].map(async (slug) => (await t.part(slug)).categoryId),
  );
  const { insertedId: gear } = await ok(t.admin.post('/categories', { name: 'Gear' }));
  await ok(t.admin.put(`/categories/${gloves}`, { name: 'Riding gloves', parentId: gear }));
  await ok(t.admin.post(`/categories/${mitts}/merge`, { into: gloves }));
  await ok(t.admin.put(`/categories/${filters}`, { name: 'Service' }));

  const { actions } = await apply(t, [
    ...file,
    'o,Oil Filter,,Filters,O,9,1',
    'w,Warm,Apparel > Gloves,Winter,W,9,1',
  ]);
  expect(actions).toEqual(['unchanged', 'unchanged', 'unchanged', 'create', 'create']);
  expect((await catalogue(t)).map(({ categoryPath }) => categoryPath.join('/'))).toEqual([
    'Gear/Riding gloves',
    'Gear/Riding gloves',
    'Service',
    'Service',
    'Gear/Riding gloves/Winter',
  ]);
  expect(await leadsTo(t, '/collections/mitts')).toBe('/categories/gear/riding-gloves');
  expect((await preview(t, file, { overwrite: true })).actions).toEqual(['update', 'update', 'update']);
});

test('a Shopify type is one category whatever the order of rows, and its collection finds all its parts', async () => {
  const t = await testShop();
  await apply(t, [
    HEADER,
    "a,A,,Men's Jackets,A,9,1",
    "b,B,Apparel,Men's Jackets,B,9,1",
    'c,C,Brakes,Pads,C,9,1',
    'd,D,Apparel,Pads,D,9,1',
  ]);
  expect((await t.part('a')).categoryPath).toEqual(['Apparel', "Men's Jackets"]);
  for (const old of [
    '/collections/mens-jackets',
    '/en/collections/mens-jackets/acme',
    '/collections/mens-jackets/page/2',
  ])
    expect(await leadsTo(t, old)).toBe('/categories/apparel/men-s-jackets');
  expect(await leadsTo(t, '/collections/pads')).toBe('/parts?category=Pads');
  expect(await leadsTo(t, '/shop/page/2/')).toBe('/parts');
});

test('a picture has its place, and a file with nothing new keeps the pictures that the owner added', async () => {
  const t = await testShop();
  await t.addPart({ sku: 'A', images: ['mine', 'a', 'b'].map((name) => ({ url: link(name), alt: '' })) });
  for (const [header, cells, after] of [
    ['Image', link('a'), 'mine a b'],
    ['Images', `${link('a')} ${link('b')}`, 'mine a b'],
    ['Image,Image 2', `,${link('c')}`, 'mine c b'],
    ['Image 3', link('d'), 'mine c d'],
    ['Image 1,Image 2,Image 3', `${link('e')},${link('f')},`, 'e f d'],
    ['Images', `${link('f')} ${link('g')}`, 'f g'],
  ]) {
    await apply(t, [`SKU,${header}`, `A,${cells}`]);
    expect(
      (await catalogue(t))[0].images.map(({ url }) => url),
      header,
    ).toEqual(after.split(' ').map(link));
  }
});

test('a list of costs needs no price column when prices may not change', async () => {
  const t = await testShop();
  await t.addPart({ sku: 'A', price: 10 });
  await apply(t, ['SKU,Cost', 'A,4.50'], { updateFields: ['cost'] });
  expect(await catalogue(t)).toMatchObject([{ price: 1000, cost: 450 }]);
});

test("another shop's export says that its pictures are files of that shop", async () => {
  const [first, second] = [await testShop(), await testShop()];
  await first.addPart({ img: `/images/${'a'.repeat(32)}-1280.webp` });
  const file = await exported(first);
  expect((await preview(first, file)).said).toEqual([]);
  expect((await preview(second, file)).said).toEqual([expect.stringMatching(/copy its images folder/)]);
});
