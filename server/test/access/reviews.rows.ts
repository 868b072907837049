import { ok } from '../support/shop.ts';
import { EVERYONE, MANAGER_OR_ADMIN, SIGNED_IN } from './statuses.ts';

const body = { rating: 5, comment: 'Fits well' };
const review = async (t) => ({ id: (await ok(t.customer.post('/review', body))).insertedId });

export default [
  ['GET /review', EVERYONE],
  ['GET /review', MANAGER_OR_ADMIN, () => ({ query: '?filter={"visibility":"hidden"}' })],
  ['GET /review/rating/{id}', EVERYONE, async (t) => ({ id: await t.addPart() })],
  ['POST /review', SIGNED_IN, () => ({ body })],
  ['PUT /review/{id}', MANAGER_OR_ADMIN, async (t) => ({ ...(await review(t)), body: { hidden: true } })],
  ['DELETE /review/{id}', MANAGER_OR_ADMIN, review],
];
