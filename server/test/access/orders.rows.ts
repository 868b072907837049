import { ok } from '../support/shop.ts';
import { MANAGER_OR_ADMIN, OWNER_OR_TEAM, SIGNED_IN, TEAM } from './statuses.ts';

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
  [
    'POST /checkout',
    SIGNED_IN,
    async (t) => ({ body: { lines: [{ partId: await t.addPart(), quantity: 1 }] } }),
  ],
  ['GET /order', TEAM],
  ['GET /order', OWNER_OR_TEAM, (t) => ({ query: `?email=${t.customer.email}` })],
  ['GET /order/{id}', OWNER_OR_TEAM, order()],
  ['POST /order/{id}/cancel', OWNER_OR_TEAM, order()],
  ['POST /order/{id}/hold', TEAM, order()],
  ['POST /order/{id}/release', TEAM, order(['hold'])],
  ['POST /order/{id}/reinstate', TEAM, order(['cancel'])],
  ['POST /order/{id}/collect', TEAM, order(['pay'])],
  ['POST /order/{id}/payments', TEAM, order([], { method: 'offline' })],
  ...['pay', 'print', 'ship'].map((action) => [
    'POST /order/bulk',
    TEAM,
    () => ({ body: { filter: {}, action, preview: true } }),
  ]),
  ['PUT /order/{id}/payments/card', OWNER_OR_TEAM, order([], { submitted: true })],
  ['GET /attempts', SIGNED_IN, () => ({ query: '?key=k' })],
  ['DELETE /order/{id}', MANAGER_OR_ADMIN, order()],
];
