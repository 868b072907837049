import { ok, testShop } from '../support/shop.ts';
import { ADDRESS, TRADING } from '../support/trading.ts';

/** A shop that takes guests. `checkOut` orders one part at 19.99, with delivery at 6.00. */
export async function guestShop(env) {
  const t = await testShop(env);
  await ok(t.admin.put('/settings', { ...TRADING, guestCheckout: true }));
  const partId = await t.addPart({ maxqty: 1000 });
  const request = {
    lines: [{ partId, quantity: 1 }],
    name: 'Test Guest',
    email: 'guest@example.com',
    phone: '555 0100',
    delivery: { method: 'post', address: ADDRESS },
  };
  const checkOut = (changes = {}, { caller = t.visitor, key, from } = {}) =>
    caller.post(
      '/checkout',
      { ...request, ...changes },
      { headers: key && { 'idempotency-key': key }, remoteAddress: from },
    );
  async function guestOrder(changes, options) {
    const { insertedId: id, token } = await ok(checkOut(changes, options));
    return { id, token, guest: t.as(token) };
  }
  return { ...t, partId, checkOut, guestOrder };
}
