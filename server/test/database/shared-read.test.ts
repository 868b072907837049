import { setImmediate } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { sharedRead } from '../../src/platform/database/shared-read.ts';
import { ok, testShop } from '../support/shop.ts';

test('callers in one turn share a query, and one who asks while it runs gets a new one', async () => {
  const { db } = await testShop();
  const query = vi.fn(async (_db, ids) => setImmediate(ids));
  const read = sharedRead(query);
  const early = [read(db, [1, 2]), read(db, [2, 3])];
  await setImmediate();
  expect(query).toHaveBeenCalledTimes(1);
  expect(await Promise.all([...early, read(db, [4])])).toEqual([[1, 2, 3], [1, 2, 3], [4]]);
});

test('requests that arrive together each get their own parts', async () => {
  const t = await testShop();
  const ids = [await t.addPart({ name: 'Chain' }), await t.addPart({ name: 'Lever' })];
  const names = (path) => t.visitor.get(path).then(({ body }) => [body].flat().map(({ name }) => name));
  await ok(t.visitor.get('/parts?range=[0,1]'));
  await t.placeOrder(ids[0]);
  const paths = [...ids, 9999].map((id) => `/parts/${id}`).concat('/parts?range=[0,0]', '/parts?range=[1,1]');
  expect(await Promise.all(paths.map(names))).toEqual([
    ['Chain'],
    ['Lever'],
    [undefined],
    ['Chain'],
    ['Lever'],
  ]);
});
