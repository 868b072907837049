import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';
import { brokenRules, readFeed } from './read-feed.ts';

const LIST = '/feeds/google/refusals';

test('the list is paged, searched and filtered, and follows every edit', async () => {
  const t = await testShop({ PUBLIC_URL: 'https://shop.example.com' });
  const names = async (query) => (await ok(t.admin.get(LIST, query))).map(({ name }) => name);
  const summary = () => ok(t.admin.get('/feeds/google'));
  expect(await summary()).toMatchObject({
    address: 'https://shop.example.com/feeds/google.xml',
    parts: 0,
    refused: 0,
  });
  expect((await t.admin.get(LIST)).headers['content-range']).toBe('parts */0');

  await t.addPart({ name: 'Good Lever', img: '/a.jpg' });
  const drawn = await t.addPart({ name: 'Drawn Lever', sku: 'DL-100' });
  const scanned = await t.addPart({ name: 'Scanned Cable', barcode: '036000291452' });
  const bare = await t.addPart({ name: 'Bare Mirror' });
  await ok(t.admin.put(`/parts/${bare}`, { images: [] }));
  expect(await summary()).toMatchObject({
    parts: 4,
    refused: 3,
    problems: { no_picture: 1, picture_format: 2, no_brand: 1, sample: 0 },
  });
  expect(brokenRules((await readFeed(t.app)).at(-1))).toEqual(['image_link']);
  expect((await ok(t.admin.get(LIST)))[0].reasons).toEqual([
    { problem: 'no_picture', message: 'No picture. Add a picture.' },
  ]);
  expect(await names()).toEqual(['Bare Mirror', 'Scanned Cable', 'Drawn Lever']);
  expect(await names({ sort: ['id', 'ASC'], range: [0, 1] })).toEqual(['Drawn Lever', 'Scanned Cable']);
  expect((await t.admin.get(LIST, { range: [2, 9] })).headers['content-range']).toBe('parts 2-2/3');
  expect(await names({ filter: { problem: 'no_brand' } })).toEqual(['Scanned Cable']);
  expect(await names({ filter: { q: 'lever' } })).toEqual(['Drawn Lever']);
  expect(await names({ filter: { q: 'dl100', problem: 'no_brand' } })).toEqual([]);
  expect(await names({ filter: { id: [scanned, '1'] } })).toEqual(['Scanned Cable']);
  expect((await t.admin.get(LIST, { filter: { problem: 'other' } })).status).toBe(400);

  await ok(t.admin.put(`/parts/${drawn}`, { img: '/a.webp' }));
  await ok(t.admin.post('/parts/bulk', { filter: { id: [scanned] }, change: { hidden: true } }));
  await ok(t.admin.delete(`/parts/${bare}`));
  expect(await names()).toEqual([]);
  expect(await summary()).toMatchObject({ parts: 2, refused: 0 });
});

test("a new shop's samples are in the feed, and listed as samples until they are removed", async () => {
  const t = await testShop({ SAMPLE_DATA: 'true' });
  const { length } = await readFeed(t.app);
  expect(length).toBeGreaterThan(10);
  expect(await ok(t.admin.get('/feeds/google'))).toMatchObject({
    refused: length,
    problems: { sample: length, picture_format: 0 },
  });
  await ok(t.admin.delete('/samples'));
  expect(await ok(t.admin.get('/feeds/google'))).toMatchObject({ parts: 0, refused: 0 });
});
