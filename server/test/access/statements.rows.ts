import { ok } from '../support/shop.ts';
import { setTerms } from '../support/trade.ts';
import { MANAGER_OR_ADMIN, OWNER_OR_TEAM } from './statuses.ts';

const body = { amount: 5 };

async function inCredit(t) {
  const { email } = t.customer;
  await setTerms(t, t.customer, { creditLimit: 100 });
  return { email, body, id: (await ok(t.admin.post(`/user/payments/${email}`, body))).insertedId };
}

export default [
  ['GET /user/statement/{email}', OWNER_OR_TEAM, (t) => ({ email: t.customer.email })],
  ['GET /user/statement/{email}/pdf', OWNER_OR_TEAM, (t) => ({ email: t.customer.email })],
  [
    'POST /user/statement/{email}/mail',
    MANAGER_OR_ADMIN,
    async (t) => ({ ...(await inCredit(t)), body: { kind: 'statement' } }),
  ],
  ['POST /user/payments/{email}', MANAGER_OR_ADMIN, inCredit],
  ['POST /user/paybacks/{email}', MANAGER_OR_ADMIN, inCredit],
  ['POST /account-payments/{id}/reversal', MANAGER_OR_ADMIN, inCredit],
  ['GET /debtors', MANAGER_OR_ADMIN],
  ['GET /debtors/totals', MANAGER_OR_ADMIN],
  ['GET /debtors.csv', MANAGER_OR_ADMIN],
  ['POST /debtors/mail', MANAGER_OR_ADMIN, () => ({ body: { kind: 'reminder', filter: {} } })],
  [
    'GET /reports/account-payments.csv',
    MANAGER_OR_ADMIN,
    () => ({ query: '?from=2027-01-01&to=2027-01-31' }),
  ],
];
