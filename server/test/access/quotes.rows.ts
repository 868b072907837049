import { ok } from '../support/shop.ts';
import { SIGNED_IN, TEAM, thenRefused } from './statuses.ts';

const request = async (t) => ({
  custName: 'Test Rider',
  userId: t.customer.id,
  lines: [{ partId: await t.addPart(), quantity: 1 }],
});

const withQuote = async (t) => ({ id: (await ok(t.admin.post('/quotes', await request(t)))).insertedId });

/** Another customer does not learn that the quote exists. */
const HOLDER = [401, 200, 404, 200, 200, 200];

export default [
  ['GET /quotes', TEAM],
  ['POST /quotes', TEAM, async (t) => ({ body: await request(t) })],
  ['GET /me/quotes', SIGNED_IN],
  ['GET /quotes/{id}', HOLDER, withQuote],
  ['GET /quotes/{id}/pdf', thenRefused(HOLDER, 404), () => ({ id: 0 })],
  ['POST /quotes/{id}/order', HOLDER, withQuote],
  ['POST /quotes/{id}/mail', thenRefused(TEAM, 404), () => ({ id: 0 })],
  ['POST /quotes/{id}/withdraw', thenRefused(TEAM, 404), () => ({ id: 0 })],
  ['POST /quotes/{id}/renew', thenRefused(TEAM, 404), () => ({ id: 0 })],
];
