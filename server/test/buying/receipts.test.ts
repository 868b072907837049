import { afterAll, beforeAll, expect, test } from 'vitest';
import { readDeliveryNote } from '../../src/office/delivery-notes/read-delivery-note.ts';
import { readList } from '../../src/office/list-imports/read-list.ts';
import { everyRow } from '../support/books.ts';
import { ok, openTestShop } from '../support/shop.ts';
import { addSpecial, addSupplier, draft, keyed, paidOrder, sent } from './purchases.ts';

let t, supplier, staff;
beforeAll(async () => {
  t = await openTestShop();
  [supplier, staff] = [await addSupplier(t), await t.user('staff')];
});
afterAll(() => t.close());

const receive = (id, lines, options, by = t.admin) =>
  by.post(`/purchase-orders/${id}/receipts`, { lines }, options);
const purchase = (id, by = t.admin) => ok(by.get(`/purchase-orders/${id}`));

test('goods come in several goes, short and over, and go to the oldest order first', async () => {
  const partId = await addSpecial(t, supplier, { bin: 'A-1' });
  const [older, newer] = [await t.placeOrder(partId, 2), await paidOrder(t, partId, 2)];
  const id = await sent(t, supplier, [{ partId, quantity: 5 }]);

  const lines = [{ partId, quantity: 3 }];
  const [first, repeat] = await Promise.all([1, 2].map(() => ok(receive(id, lines, keyed('one')))));
  expect(repeat).toEqual(first);
  expect(first.lines[0].orders).toMatchObject([
    { orderId: older, quantity: 2, paid: false, customer: t.customer.name },
    { orderId: newer, quantity: 1, paid: true },
  ]);
  expect((await receive(id, [{ partId, quantity: 2 }], keyed('one'))).body.code).toBe('key_reused');
  expect(await purchase(id)).toMatchObject({
    status: 'sent',
    lines: [{ received: 3, toCome: 2, waiting: 1 }],
  });

  const stale = await staff.post(`/purchase-orders/${id}/receipts`, { lines, receivedBefore: 0 });
  expect(stale.body.code).toBe('received_meanwhile');

  const last = [{ partId, quantity: 3, cost: 14 }];
  const { insertedId } = await ok(receive(id, last, keyed('two')));
  expect(await ok(t.admin.get(`/receipts/${insertedId}`))).toMatchObject({
    units: 3,
    lines: [{ bin: 'A-1', toShelf: 2, orders: [{ orderId: newer, quantity: 1 }] }],
  });
  expect(await purchase(id)).toMatchObject({ status: 'received', lines: [{ received: 6, toCome: 0 }] });
  expect(await t.part(partId)).toMatchObject({ onHand: 6, reserved: 4, cost: 12 });
  expect(await ok(receive(id, last, keyed('two')))).toMatchObject({ insertedId });
  expect((await receive(id, last)).body.code).toBe('nothing_to_come');
  expect(await ok(t.admin.get('/receipts', { filter: { purchaseOrderId: id } }))).toHaveLength(2);
});

test('staff receive at the cost of the order, without seeing or setting it', async () => {
  const partId = await addSpecial(t, supplier, { supply: { cost: 7.77 } });
  const id = await sent(t, supplier, [{ partId, quantity: 2 }]);
  expect((await receive(id, [{ partId, quantity: 1, cost: 0 }], {}, staff)).status).toBe(403);
  const seen = [
    await ok(receive(id, [{ partId, quantity: 1 }], {}, staff)),
    await purchase(id, staff),
    await ok(staff.get('/purchase-orders')),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/"cost"|"total"/);
  expect((await t.part(partId)).cost).toBe(7.77);
  expect(await ok(t.admin.post(`/purchase-orders/${id}/cancel`))).toMatchObject({
    status: 'received',
    lines: [{ received: 1, cancelled: 1 }],
  });
});

test('a receipt with one bad line changes nothing, and goods for a draft make it an order', async () => {
  const [partId, stranger] = [await t.addPart(), await t.addPart()];
  const id = await draft(t, supplier, [{ partId, quantity: 2 }]);
  const good = { partId, quantity: 1 };
  const before = await everyRow(t.db);
  for (const [call, words] of [
    [receive(id, [good, { partId: stranger, quantity: 1 }]), 'lines.1.partId is not on this purchase order'],
    [receive(id, [{ partId, quantity: 0 }]), 'at least one unit'],
    [receive(id, [{ partId, quantity: -1 }]), 'lines.0.quantity'],
    [receive(id, [{ partId, quantity: 1e6 }]), 'cannot hold'],
    [t.admin.post('/receipts', { lines: [good, { partId: '9999', quantity: 1 }] }), 'lines.1.partId'],
  ])
    expect((await call).body.message).toContain(words);
  expect(await everyRow(t.db)).toEqual(before);
  await ok(receive(id, [good]));
  expect(await purchase(id)).toMatchObject({ status: 'sent', sentTo: null });
});

test('a delivery without an order adds to the shelf, once', async () => {
  const partId = await t.addPart({ maxqty: 4 });
  const delivery = { note: 'DN 17', lines: [{ partId, quantity: 3 }] };
  await Promise.all([1, 2].map(() => ok(staff.post('/receipts', delivery, keyed('van')))));
  expect((await t.part(partId)).onHand).toBe(7);
  expect((await ok(staff.get(`/parts/${partId}/stock`)))[0]).toMatchObject({
    reason: 'received',
    note: 'DN 17',
  });
});

test('receipts, orders and a cancellation that race lose no unit', async () => {
  const parts = [await addSpecial(t, supplier), await addSpecial(t, supplier)];
  const linesOf = (quantity) => parts.map((partId) => ({ partId, quantity }));
  const id = await sent(t, supplier, linesOf(20));
  const cancelled = await t.placeOrder(parts[1], 2);
  await Promise.all([
    ...[1, 2, 3].flatMap(() => [
      ok(t.customer.post('/order', { lines: linesOf(2), phone: '555 0100' })),
      ok(receive(id, linesOf(1).toReversed())),
      ok(t.admin.post('/receipts', { lines: linesOf(1).toReversed() })),
      draft(t, supplier, linesOf(1).toReversed()),
      ok(t.admin.get('/purchase-orders/suggestions')),
    ]),
    ok(t.admin.post(`/order/${cancelled}/cancel`, {})),
  ]);
  for (const partId of parts) expect(await t.part(partId)).toMatchObject({ onHand: 6, reserved: 6 });
  expect((await purchase(id)).units).toEqual({ ordered: 40, received: 6, toCome: 34 });
});

test('codes and delivery notes name parts by barcode, SKU or the number of a supplier', async () => {
  const pads = await addSpecial(t, supplier, {
    sku: 'PAD-1',
    barcode: '036000291452',
    supply: { sku: 'FA 174/HH' },
  });
  const plug = await addSpecial(t, supplier, { sku: '4711' });
  for (const code of ['pad-1', '0036000291452', 'fa174hh'])
    expect(await ok(staff.get(`/receipts/parts?code=${code}`))).toMatchObject([{ partId: pads }]);
  expect(await ok(staff.get('/receipts/parts?code=-'))).toEqual([]);

  const read = async (text) => {
    const { rows } = await readDeliveryNote(t.db, await readList(Buffer.from(text)));
    return rows.map(({ code, quantity, parts }) => [parts[0]?.partId ?? code, quantity]);
  };
  for (const text of [
    'Delivery note 17\nPos;Item;Ordered;Shipped;Price\n1;NEW-9;1;1;2\n2;FA174HH;9;3,00;12\n3;4711;2;2;4',
    'NEW-9\tSeal\t1\nPAD-1\tPads\t3\n4711\tPlug\t2',
    'NEW-9 1\nFA 174/HH x 3\n4711 2',
  ])
    expect(await read(text)).toEqual([
      ['NEW-9', 1],
      [pads, 3],
      [plug, 2],
    ]);
  expect(await read('SKU;Qty\nPAD-1;1.000\n4711;-2')).toEqual([
    [pads, null],
    [plug, null],
  ]);
  expect(await read('Brand;SKU;Qty\n;PAD-1;1\u00a0200\n-----\nTotal;4711;2\nTotal;;1202')).toEqual([
    [pads, 1200],
    [plug, 2],
  ]);
  await expect(read('PAD-1,3,12\n4711,2,4')).rejects.toThrow('which column');
  await expect(read('SKU,Price\nPAD-1,12')).rejects.toThrow('which column');
  await expect(read('NEW-9,1')).rejects.toThrow('No row has');
});

test('a deleted part is still found by its code while an order waits for it', async () => {
  const partId = await t.addPart({ sku: 'GONE-1', maxqty: 0, backorder: true });
  await t.placeOrder(partId, 1);
  await ok(t.admin.delete(`/parts/${partId}`));
  expect(await ok(t.admin.get('/receipts/parts?code=gone-1'))).toMatchObject([{ partId }]);
});
