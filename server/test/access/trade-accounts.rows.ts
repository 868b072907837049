import { ok } from '../support/shop.ts';
import { MANAGER_OR_ADMIN, SIGNED_IN, TEAM } from './statuses.ts';

const application = { company: 'Sample Workshop', phone: '555 0100' };
const switchOn = (t) => ok(t.admin.put('/settings', { tradeAccounts: true }));
const ofCustomer = (t) => ({ id: t.customer.id, email: t.customer.email });

export default [
  ['GET /me/trade', SIGNED_IN],
  ['POST /me/trade/application', SIGNED_IN, (t) => switchOn(t).then(() => ({ body: application }))],
  ['GET /trade-accounts', TEAM],
  ['PUT /user/trade/{email}', MANAGER_OR_ADMIN, (t) => ({ ...ofCustomer(t), body: { creditLimit: 100 } })],
  ['DELETE /user/trade/{email}', MANAGER_OR_ADMIN, ofCustomer],
  [
    'POST /user/trade/{email}/decline',
    MANAGER_OR_ADMIN,
    async (t) => {
      await switchOn(t);
      await ok(t.customer.post('/me/trade/application', application));
      return { ...ofCustomer(t), body: {} };
    },
  ],
  ['GET /customers/{id}', TEAM, ofCustomer],
  ['GET /customers/{id}/notes', TEAM, ofCustomer],
  ['POST /customers/{id}/notes', TEAM, (t) => ({ ...ofCustomer(t), body: { text: 'Phone first' } })],
  [
    'DELETE /customers/{id}/notes/{noteId}',
    MANAGER_OR_ADMIN,
    async (t) => {
      const { insertedId } = await ok(
        t.admin.post(`/customers/${t.customer.id}/notes`, { text: 'Phone first' }),
      );
      return { ...ofCustomer(t), noteId: insertedId };
    },
  ],
];
