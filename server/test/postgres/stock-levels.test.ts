import { expect, test } from 'vitest';
import { setOnHandOfMany } from '../../src/catalogue/stock/many-shelves.ts';
import { ok, testShop } from '../support/shop.ts';

test('a change of stock that commits after a later one still reaches the counts', async () => {
  const t = await testShop();
  const [slow, quick] = [Number(await t.addPart()), Number(await t.addPart())];
  const inStock = async () => (await ok(t.visitor.get('/search'))).facets.inStock;
  const empty = (trx, id) => setOnHandOfMany(trx, new Map([[id, 0]]), { reason: 'import', actorId: null });
  expect(await inStock()).toBe(2);
  await t.db.transaction().execute(async (first) => {
    await empty(first, slow);
    await t.db.transaction().execute((second) => empty(second, quick));
    expect(await inStock()).toBe(1);
  });
  expect(await inStock()).toBe(0);
});
