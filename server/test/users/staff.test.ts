import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';
import { ADDRESS, TRADING } from '../support/trading.ts';

// The access table shows which routes staff may call. These tests put prices into the bodies of those routes.

async function shopWithStaff() {
  const t = await testShop();
  await ok(t.admin.put('/settings', TRADING));
  return { ...t, staff: await t.user('staff'), partId: await t.addPart({ price: 20 }) };
}

test('a stock correction leaves the price alone', async () => {
  const t = await shopWithStaff();
  await ok(t.staff.post(`/parts/${t.partId}/stock`, { change: 1, reason: 'Found', price: 1 }));
  expect(await t.part(t.partId)).toMatchObject({ price: 20, maxqty: 12 });
});

test('a counter order is charged the prices of the shop', async () => {
  const t = await shopWithStaff();
  const line = { partId: t.partId, quantity: 1 };
  const enter = (fields) => t.staff.post('/order/counter', { custName: 'Walk-in', lines: [line], ...fields });
  for (const fields of [{ lines: [{ ...line, price: 1 }] }, { totalPrice: 1 }, { grandTotal: 1 }])
    expect((await enter(fields)).status, JSON.stringify(fields)).toBe(409);

  const delivery = { method: 'post', address: ADDRESS, price: 0 };
  const { insertedId: id } = await ok(enter({ delivery, lines: [{ ...line, discount: 19 }] }));
  expect((await t.order(id)).grandTotal).toBe(26);
  expect((await ok(t.staff.put(`/order/${id}/delivery`, delivery))).grandTotal).toBe(26);
});
