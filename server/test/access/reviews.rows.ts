import { ok } from '../support/shop.ts';
import { ADMIN_ONLY, EVERYONE, SIGNED_IN } from './statuses.ts';

const body = { rating: 5, comment: 'Fits well' };

export default [
  ['GET /review', EVERYONE],
  ['POST /review', SIGNED_IN, () => ({ body })],
  [
    'DELETE /review/{id}',
    ADMIN_ONLY,
    async (t) => ({ id: (await ok(t.customer.post('/review', body))).insertedId }),
  ],
];
