import { ok } from '../support/shop.ts';
import { ADMIN_ONLY, EVERYONE, SIGNED_IN } from './statuses.ts';

const body = { rating: 5, comment: 'Fits well' };
const review = async (t) => ({ id: (await ok(t.customer.post('/review', body))).insertedId });

export default [
  ['GET /review', EVERYONE],
  ['GET /review', ADMIN_ONLY, () => ({ query: '?filter={"visibility":"hidden"}' })],
  ['GET /review/rating/{id}', EVERYONE, async (t) => ({ id: await t.addPart() })],
  ['POST /review', SIGNED_IN, () => ({ body })],
  ['PUT /review/{id}', ADMIN_ONLY, async (t) => ({ ...(await review(t)), body: { hidden: true } })],
  ['DELETE /review/{id}', ADMIN_ONLY, review],
];
