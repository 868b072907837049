import { expect, test } from 'vitest';
import { ok } from '../support/shop.ts';
import { ADDRESS, shopWithDelivery } from '../support/trading.ts';

test('lines store their amounts, and get new ones with another delivery', async () => {
  const t = await shopWithDelivery();
  expect((await t.order(t.id)).lines).toMatchObject([
    { discount: 0, net: 37.19, taxRate: 21, tax: 7.81 },
    { discount: 0, net: 40.5, taxRate: 21, tax: 8.5 },
  ]);
  const address = { ...ADDRESS, country: 'DE', postalCode: '10115' };
  expect(await ok(t.customer.put(`/order/${t.id}/delivery`, { method: 'post', address }))).toMatchObject({
    taxRate: 19,
    tax: 15.96,
    lines: [
      { net: 37.82, taxRate: 19, tax: 7.18 },
      { net: 41.18, taxRate: 19, tax: 7.82 },
    ],
  });
});

test('the invoice and refunds add up what is stored, whatever the rates and prices are by then', async () => {
  const t = await shopWithDelivery();
  // A cent of tax moves between the lines, as no pricing would do it.
  for (const [id, net, tax] of [
    [1, 3718, 782],
    [2, 4051, 849],
  ])
    await t.db.updateTable('order_lines').set({ net, tax }).where('id', '=', id).execute();
  await ok(t.admin.put('/settings', { taxRates: [], deliveryMethods: [] }));
  await t.pay(t.id);
  await ok(t.refund({ lines: [{ lineId: t.lineIds[0], quantity: 1 }], delivery: true }));
  const taxes = async (number) =>
    (await ok(t.admin.get(`/order/${t.id}/invoices/${number}`))).rows.map(({ tax }) => tax);
  expect(await taxes('INV-000001')).toEqual([7.82, 8.49, 1.04]);
  expect(await taxes('CN-000001')).toEqual([7.82, 1.04]);
});

test('a shipment holds what was left to send, and keeps it when goods come back', async () => {
  const t = await shopWithDelivery();
  const [lever, mirror] = t.lineIds;
  await t.pay(t.id);
  await ok(t.refund({ lines: [{ lineId: lever, quantity: 1 }] }));
  await ok(t.admin.post(`/order/${t.id}/ship`, { trackingNumber: '3S1' }));
  const order = await ok(t.refund({ lines: [{ lineId: mirror, quantity: 1 }] }));
  expect(order.lines.map(({ shipped }) => shipped)).toEqual([0, 2]);
  expect(order.shipments).toMatchObject([
    { kind: 'shipped', trackingUrl: 'https://post.example/t/3S1', lines: [{ lineId: mirror, quantity: 2 }] },
  ]);
});

test('each move stores a typed event, and a refused one stores none', async () => {
  const t = await shopWithDelivery();
  expect((await t.admin.post(`/order/${t.id}/ship`, {})).status).toBe(409);
  await t.pay(t.id);
  const events = await t.db.selectFrom('events').selectAll().orderBy('id').execute();
  expect(events.map(({ type, actor_id, data }) => [type, actor_id, JSON.parse(data)])).toEqual([
    ['order.placed', t.customer.id, { payment: 'in_advance' }],
    ['order.delivery_chosen', t.customer.id, { name: 'Post', total: 10_000, changesWhatIsDue: true }],
    ['order.paid', t.admin.id, { method: 'offline', amount: 10_000 }],
  ]);
});

test('an order is found by SKU, invoice or credit note, as people type them', async () => {
  const t = await shopWithDelivery();
  await t.pay(t.id);
  const id = await t.placeOrder(await t.addPart({ sku: '15410-MFJ-D01' }));
  await t.pay(id);
  await ok(t.admin.post(`/order/${id}/refunds`, { amount: 1 }));
  await ok(t.admin.put(`/order/${id}/phone`, { phone: '555 0199' }));
  const found = async (q, who = t.admin, query = '') =>
    (await ok(who.get(`/order${query}`, { filter: { q } }))).map(({ number }) => number);
  for (const q of ['15410-MFJ-D01', '15410mfjd01', 'mfj', 'INV-000002', 'inv 2', 'CN-000001', 'cn1'])
    expect(await found(q), q).toEqual([1002]);
  expect(await found('INV-000001')).toEqual([1001]);
  expect(await found('INV-000003')).toEqual([]);
  const other = await t.user();
  expect(await found('INV-000001', other, `?email=${other.email}`)).toEqual([]);
});
