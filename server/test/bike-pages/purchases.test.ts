import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';

const CBR = { make: 'Honda', model: 'CBR600RR', year: 2009 };

test('a customer sees the parts of her own standing orders for the bike, each once', async () => {
  const t = await testShop();
  const add = (name) => t.addPart({ name, maxqty: 50, cost: 3, bin: 'A-1' });
  const order = async (partId, quantity, bike, buyer = t.customer) =>
    (await ok(buyer.post('/order', { lines: [{ partId, quantity }], phone: '555 0100', bike }))).insertedId;
  const [filter, plug, old, newer, gone, other] = [
    await add('Filter'),
    await add('Plug'),
    await add('Old pads'),
    await add('New pads'),
    await add('Lever'),
    await add('Other'),
  ];

  await order(filter, 1, CBR);
  await order(plug, 4, { make: 'honda', model: 'CBR 600 RR' });
  await order(old, 1, { ...CBR, model: 'PC40' });
  await order(gone, 1, CBR);
  const latest = await order(filter, 2, CBR);
  await ok(t.admin.put(`/parts/${old}`, { supersededBy: newer }));
  await ok(t.admin.put(`/parts/${gone}`, { hidden: true }));

  await order(other, 1, { ...CBR, year: 2010 });
  await order(other, 1, { ...CBR, model: 'Dax' });
  await order(other, 1, undefined);
  await order(other, 1, CBR, await t.user());
  await ok(t.customer.post(`/order/${await order(other, 1, CBR)}/cancel`));
  const refunded = await order(other, 1, CBR);
  await t.pay(refunded);
  await ok(t.admin.post(`/order/${refunded}/ship`, {}));
  const [{ _id: lineId }] = (await t.order(refunded)).lines;
  await ok(t.admin.post(`/order/${refunded}/refunds`, { lines: [{ lineId, quantity: 1 }] }));

  await t.addPart({ fitment: [CBR, { ...CBR, model: 'PC40' }] });
  await ok(t.admin.post('/models/merges', { from: { ...CBR, model: 'PC40' }, into: CBR }));

  const { purchases } = await ok(t.customer.get('/garage/purchases', { bike: CBR }));
  expect(purchases).toMatchObject([
    { name: 'Filter', quantity: 2, orderId: latest, part: { _id: filter }, isReplaced: false },
    { name: 'Lever', part: null },
    { name: 'Old pads', part: { _id: newer }, isReplaced: true },
    { name: 'Plug', quantity: 4 },
  ]);
  expect(JSON.stringify(purchases)).not.toMatch(/"cost"|A-1/);
  expect((await ok(t.admin.get('/garage/purchases', { bike: CBR }))).purchases).toEqual([]);
});
