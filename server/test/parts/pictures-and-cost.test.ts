import { expect, test } from 'vitest';
import { open } from '../support/pages.ts';
import { ok, PART, testShop } from '../support/shop.ts';

const picture = (name, alt = '') => ({ url: `/${name}.jpg`, alt });
const THREE = [picture('front', 'From the front'), picture('side'), picture('box', 'Boxed')];

test('pictures keep their order, and a program that knows only `img` and `category` loses nothing', async () => {
  const t = await testShop();
  const { img: _img, ...withoutPicture } = PART;
  const body = { ...withoutPicture, images: THREE, category: 'Brakes > Pads', weight: '250', cost: 4.5 };
  const { insertedId: id } = await ok(t.admin.post('/addpart', body));
  const put = (changes) => ok(t.admin.put(`/parts/${id}`, changes));
  const read = await t.part(id);
  expect(read).toMatchObject({
    img: '/front.jpg',
    images: THREE,
    category: 'Pads',
    categoryPath: ['Brakes', 'Pads'],
    weight: 250,
  });

  const [listed] = await ok(t.admin.get('/parts'));
  for (const same of [read, listed]) expect(await put(same)).toEqual(read);

  // Everything is sent back, with only the two fields changed.
  expect(await put({ ...read, img: '/new.jpg', category: 'Discs' })).toMatchObject({
    images: [picture('new'), ...THREE.slice(1)],
    categoryPath: ['Discs'],
  });
  expect((await put({ img: '' })).images).toEqual(THREE.slice(1));
  expect(await put({ img: '/side.jpg', images: [THREE[2], THREE[1], THREE[2]] })).toMatchObject({
    img: '/box.jpg',
    images: [THREE[2], THREE[1]],
  });
  expect(await put({ images: [], weight: '', cost: null })).toMatchObject({
    img: '',
    weight: null,
    cost: null,
  });

  const versions = new Set();
  for (const change of [
    { images: THREE },
    { images: THREE.with(0, picture('front')) },
    { images: THREE.slice(0, 2) },
    { categoryPath: ['Wheels', 'Discs'] },
    { barcode: '1' },
    { weight: 0 },
    { cost: 0 },
  ])
    expect(versions.size + 1).toBe(versions.add((await put(change)).version).size);

  const tooMany = Array.from({ length: 21 }, (_, index) => picture(index));
  for (const [change, message] of [
    [{ images: tooMany }, 'images must hold at most 20 pictures.'],
    [{ images: [{ url: 'javascript:alert(1)' }] }, 'must be an http(s) address'],
    [{ weight: 1.5 }, 'weight must be a whole number'],
    [{ cost: 1.005 }, 'cost must have at most 2 decimals'],
    [{ category: 'a > b > c > d > e > f > g > h > i' }, 'at most 8 levels'],
  ])
    expect((await t.admin.put(`/parts/${id}`, change)).body.message).toContain(message);
  expect((await t.admin.post('/addpart', { ...withoutPicture, images: [] })).body.message).toBe(
    'img is required.',
  );
});

test('only those who set prices see the cost, it follows the currency, and a scanned barcode finds the part', async () => {
  const t = await testShop();
  const details = {
    family: 'Cables',
    cost: 7777.77,
    barcode: '036000291452',
    images: THREE,
    category: 'Controls > Cables',
  };
  const id = await t.addPart(details);
  await t.addPart({ ...details, name: 'Older', barcode: '', supersededBy: id });
  expect((await ok((await t.user('manager')).get(`/parts/${id}`))).cost).toBe(7777.77);
  for (const caller of [t.visitor, t.customer, await t.user('staff')]) {
    for (const path of [
      '/parts',
      '/parts?range=[0,9]',
      '/parts/older',
      '/search',
      '/search/suggestions?q=cable',
    ])
      expect(JSON.stringify(await ok(caller.get(path))), path).not.toMatch(/cost|7777/);
    expect((await caller.get('/parts', { sort: ['cost', 'ASC'] })).status).toBe(400);
  }

  const { body, document, text } = await open(t.app, '/parts/clutch-cable');
  expect(body).not.toMatch(/7777|Minimum quantity/);
  expect(text).toMatch(/Barcode\s*036000291452/);
  expect(
    [...document.querySelectorAll('[type$=json]')].map((script) => JSON.parse(script.text)),
  ).toMatchObject([
    { gtin: '036000291452', image: THREE.map(({ url }) => expect.stringContaining(url)) },
    { itemListElement: ['Parts', 'Controls', 'Cables', 'Clutch Cable'].map((name) => ({ name })) },
  ]);

  for (const q of ['036000291452', '0036000291452', '0 36000 29145 2'])
    expect(await ok(t.visitor.get('/parts', { filter: { q } })), q).toMatchObject([{ _id: id }]);

  await ok(t.admin.put('/settings', { currency: 'JPY' }));
  expect((await t.part(id)).cost).toBe(7778);
});
