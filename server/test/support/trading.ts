import { ok, testShop } from './shop.ts';
import { ADDRESS, TRADING } from './trading-details.ts';

export { ADDRESS, TRADING };

/** An unpaid order of 45.00 + 49.00 + delivery 6.00, all including 21% tax. */
export async function shopWithDelivery(env) {
  const t = await testShop(env);
  await ok(t.admin.put('/settings', TRADING));
  const parts = [
    await t.addPart({ name: 'Lever', price: 45 }),
    await t.addPart({ name: 'Mirror', price: 24.5 }),
  ];
  const lines = parts.map((partId, index) => ({ partId, quantity: index + 1 }));
  const { insertedId: id } = await ok(t.customer.post('/order', { lines, phone: '555 0100' }));
  const order = await ok(t.customer.put(`/order/${id}/delivery`, { method: 'post', address: ADDRESS }));
  return {
    ...t,
    parts,
    id,
    lineIds: order.lines.map(({ _id }) => _id),
    refund: (body) => t.admin.post(`/order/${id}/refunds`, body),
  };
}
