import { ok } from '../support/shop.ts';
import { ADMIN_ONLY, OWNER_OR_ADMIN, SIGNED_IN } from './statuses.ts';

/** The customer's order, after an admin's moves, and the body to send. */
export const order =
  (moves = [], body = undefined) =>
  async (t) => {
    const id = await t.placeOrder(await t.addPart(), 1, t.customer);
    for (const move of moves) await (move === 'pay' ? t.pay(id) : ok(t.admin.post(`/order/${id}/${move}`)));
    return { id, body };
  };

export default [
  [
    'POST /order',
    SIGNED_IN,
    async (t) => ({ body: { partId: await t.addPart(), orderData: 1, phone: '1' } }),
  ],
  ['GET /order', ADMIN_ONLY],
  ['GET /order', OWNER_OR_ADMIN, (t) => ({ query: `?email=${t.customer.email}` })],
  ['GET /order/{id}', OWNER_OR_ADMIN, order()],
  ['POST /order/{id}/cancel', OWNER_OR_ADMIN, order()],
  ['POST /order/{id}/hold', ADMIN_ONLY, order()],
  ['POST /order/{id}/release', ADMIN_ONLY, order(['hold'])],
  ['POST /order/{id}/reinstate', ADMIN_ONLY, order(['cancel'])],
  ['POST /order/{id}/collect', ADMIN_ONLY, order(['pay'])],
  ['POST /order/{id}/payments', ADMIN_ONLY, order([], { method: 'offline' })],
  ['DELETE /order/{id}', ADMIN_ONLY, order()],
];
