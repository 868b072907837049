import { ok } from '../support/shop.ts';
import { order } from './orders.rows.ts';
import { EVERYONE, MANAGER_OR_ADMIN, OWNER_OR_TEAM, TEAM } from './statuses.ts';

async function declaration(t) {
  await ok(t.admin.put('/settings', { withdrawalForm: true }));
  return { body: { name: 'Test Rider', order: 'A lever', email: t.customer.email } };
}

async function withdrawal(t) {
  await ok(t.visitor.post('/withdrawals', (await declaration(t)).body));
  return { id: (await ok(t.admin.get('/withdrawals')))[0]._id };
}

export default [
  [
    'GET /order/{id}/invoices/{number}/pdf',
    OWNER_OR_TEAM,
    async (t) => {
      const { id } = await order(['pay'])(t);
      return { id, number: (await t.order(id)).invoices[0].number };
    },
  ],
  ['POST /withdrawals', EVERYONE, declaration],
  ['GET /withdrawals', TEAM],
  ['POST /withdrawals/{id}/resolve', MANAGER_OR_ADMIN, withdrawal],
  [
    'PUT /withdrawals/{id}/order',
    MANAGER_OR_ADMIN,
    async (t) => ({ ...(await withdrawal(t)), body: { orderId: (await order()(t)).id } }),
  ],
];
