import { expect, test } from 'vitest';
import { ok, testShop } from '../support/shop.ts';

test('a line of free text is cancelled, edited, sent and refunded without moving stock', async () => {
  const t = await testShop();
  const partId = await t.addPart();
  const { insertedId: id } = await ok(
    t.admin.post('/order/counter', {
      userId: t.customer.id,
      lines: [{ partId, quantity: 1, ownPrice: { price: 15, reason: 'Scratched' } }],
      extras: [{ name: 'Fitting', quantity: 4, price: 10 }],
    }),
  );
  const step = (name, body) => ok(t.admin.post(`/order/${id}/${name}`, body));
  await step('cancel');
  const order = await step('reinstate');
  expect(order).toMatchObject({
    grandTotal: 55,
    lines: [{ price: 15 }, { partId: '', name: 'Fitting', ready: 4 }],
  });
  expect(order.events[1].note).toBe('Clutch Cable at $15.00 instead of $19.99: Scratched');
  expect(JSON.stringify(await ok(t.customer.get(`/order/${id}`)))).not.toContain('Scratched');

  const lineId = order.lines[1]._id;
  const { version } = await t.pay(id);
  const edit = (quantity) =>
    t.admin.post(`/order/${id}/edits`, { version, grandTotal: 45, lines: [{ lineId, quantity }] });
  expect((await edit(5)).body.code).toBe('not_for_sale');
  await ok(edit(3));
  await step('refunds', { lines: [{ lineId, quantity: 1 }], restock: true });
  await step('collect');
  const refunded = await step('refunds', { lines: [{ lineId, quantity: 1 }], restock: true });
  expect(refunded.lines[1]).toMatchObject({ quantity: 3, shipped: 2, refunded: 2, restocked: 0 });
  expect((await t.part(partId)).maxqty).toBe(10);
});
