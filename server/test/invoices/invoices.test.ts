import { expect, test } from 'vitest';
import { lockOrder } from '../../src/selling/orders/order-state.ts';
import { markPaid } from '../../src/selling/payments/mark-paid.ts';
import { ok, testShop } from '../support/shop.ts';
import { shopWithDelivery, TRADING } from '../support/trading.ts';

test('invoice numbers have no gaps, through races, refusals and a transaction that fails', async () => {
  const t = await testShop();
  const partId = await t.addPart({ maxqty: 100 });
  const ids = await Promise.all(Array.from({ length: 12 }, () => t.placeOrder(partId)));
  const failing = t.db.transaction().execute(async (trx) => {
    await markPaid(trx, await lockOrder(trx, Number(ids[0])), {
      method: 'offline',
      reference: '',
      actorId: null,
    });
    throw new Error('Power cut');
  });
  await expect(failing).rejects.toThrow('Power cut');
  await Promise.all(
    [...ids, ...ids].map((id) => t.admin.post(`/order/${id}/payments`, { method: 'offline' })),
  );
  const numbers = (await Promise.all(ids.map(t.order))).flatMap(({ invoices }) =>
    invoices.map(({ number }) => number),
  );
  expect(numbers.sort()).toEqual(ids.map((_, index) => `INV-${String(index + 1).padStart(6, '0')}`));
});

test('an invoice never changes', async () => {
  const t = await shopWithDelivery();
  await t.pay(t.id);
  const invoice = () => ok(t.admin.get(`/order/${t.id}/invoices/INV-000001`));
  const issued = await invoice();
  await ok(t.admin.put('/settings', { seller: { ...TRADING.seller, name: 'Renamed' }, taxRates: [] }));
  await ok(t.admin.put(`/parts/${t.parts[0]}`, { name: 'Renamed', price: 1 }));
  await ok(t.customer.put('/me', { name: 'Renamed' }));
  await ok(t.refund({}));
  await ok(t.admin.delete(`/order/${t.id}`));
  expect(await invoice()).toEqual(issued);
});

test('a customer keeps a paid order and its invoice after the owner has deleted it', async () => {
  const t = await shopWithDelivery();
  const unpaid = await t.placeOrder(t.parts[0]);
  await t.pay(t.id);
  await ok(t.admin.post(`/order/${t.id}/ship`, {}));
  for (const id of [t.id, unpaid]) await ok(t.admin.delete(`/order/${id}`));

  expect(await ok(t.admin.get('/order'))).toEqual([]);
  expect(await ok(t.customer.get(`/order?email=${t.customer.email}`))).toMatchObject([{ _id: t.id }]);
  expect(JSON.stringify(await ok(t.customer.get(`/order/${t.id}`)))).not.toContain('deleted');
  expect(await ok(t.customer.get(`/order/${t.id}/invoices/INV-000001`))).toMatchObject({ total: 100 });
  expect((await (await t.user()).get(`/order/${t.id}/invoices/INV-000001`)).status).toBe(403);
});
