import { expect, test } from 'vitest';
import { fillOldShop } from '../../../bench/old-shop/generate.ts';
import { ok, testShop } from '../support/shop.ts';

test("the benchmarks' old shop has books that balance, and goes on trading", async () => {
  const shop = await testShop();
  await fillOldShop(shop.db, 0.0004);
  const counts = await ok(shop.admin.get('/order/counts'));
  expect(Object.values(counts), JSON.stringify(counts)).not.toContain(0);
  await shop.pay(await shop.placeOrder('1'));
  for (const id of [3, 5, 10]) await shop.order(id);
});
