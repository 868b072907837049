import { expect, test } from 'vitest';
import { lockParts } from '../../src/catalogue/parts/locks.ts';
import { reserveStock } from '../../src/catalogue/stock/stock.ts';
import { testShop } from '../support/shop.ts';

// Every route checks the quantity first, so only a direct call reaches this last line of defence.
test('the database reserves no more than is available, whatever the caller believes', async () => {
  const t = await testShop();
  const partId = await t.addPart({ maxqty: 11 });
  const [stale] = (await t.db.transaction().execute((trx) => lockParts(trx, [Number(partId)]))).values();
  await t.placeOrder(partId, 4);

  const reserving = t.db
    .transaction()
    .execute((trx) => reserveStock(trx, stale, 8, { reason: 'ordered', actorId: null }));
  await expect(reserving).rejects.toMatchObject({ code: 'not_enough_stock' });
  expect(await t.part(partId)).toMatchObject({ onHand: 11, reserved: 4 });
});
