import { expect, test } from 'vitest';
import { cardShop } from '../support/card-shop.ts';
import { ok } from '../support/shop.ts';
import { shopWithDelivery } from '../support/trading.ts';

test('removing practice orders gives their stock back and starts the invoices again, once', async () => {
  const t = await shopWithDelivery({ SAMPLE_DATA: 'true' });
  await t.pay(t.id);
  await ok(t.admin.post(`/order/${t.id}/ship`, {}));
  await ok(t.refund({ lines: [{ lineId: t.lineIds[1], quantity: 1 }], restock: true }));
  await ok(t.admin.post(`/parts/${t.parts[0]}/stock`, { count: 20, reason: 'Counted' }));
  await ok(t.admin.post(`/parts/${t.parts[1]}/stock`, { change: 5, reason: 'Delivered' }));
  await t.placeOrder(t.parts[1], 4);

  expect((await t.admin.post('/settings/trading', { removeOrders: 1 })).body.code).toBe('orders_changed');
  expect(await ok(t.admin.post('/settings/trading', { removeOrders: 2 }))).toMatchObject({
    trading: true,
    hasSamples: false,
    currencyLocked: true,
  });
  expect(await ok(t.admin.get('/order'))).toEqual([]);
  expect(await ok(t.admin.get('/parts'))).toMatchObject([
    { onHand: 20, reserved: 0 },
    { onHand: 16, reserved: 0 },
  ]);
  expect((await t.pay(await t.placeOrder(t.parts[0]))).invoices).toMatchObject([{ number: 'INV-000001' }]);
  expect((await t.admin.post('/settings/trading', { removeOrders: 1 })).body.code).toBe('already_trading');
});

test('orders stay unless she confirms, and always when real money was taken', async () => {
  const t = await cardShop();
  await t.payAtStripe();
  await t.db.updateTable('card_intents').set({ live: 1 }).execute();
  expect((await t.admin.post('/settings/trading', { removeOrders: 1 })).body.code).toBe('real_money');
  await ok(t.admin.post('/settings/trading', {}));
  expect((await t.order(t.id)).paid).toBe(true);
});

test('the owner writes the returns page, and anyone reads it', async () => {
  const t = await shopWithDelivery();
  expect(await ok(t.visitor.get('/texts/returns'))).toEqual({ text: '' });
  for (const text of ['First', 'Within <30> days.\n\nUnused.'])
    await ok(t.admin.put('/texts/returns', { text }));
  expect(await ok(t.visitor.get('/texts/returns'))).toEqual({ text: 'Within <30> days.\n\nUnused.' });
});
