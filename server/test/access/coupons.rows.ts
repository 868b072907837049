import { randomUUID } from 'node:crypto';
import { ok } from '../support/shop.ts';
import { MANAGER_OR_ADMIN } from './statuses.ts';

const fresh = () => ({ body: { code: randomUUID(), percent: 10 } });
const coupon = async (t) => ({ id: (await ok(t.admin.post('/coupons', fresh().body))).insertedId });

export default [
  ['GET /coupons', MANAGER_OR_ADMIN],
  ['POST /coupons', MANAGER_OR_ADMIN, fresh],
  ['GET /coupons/{id}', MANAGER_OR_ADMIN, coupon],
  ['PUT /coupons/{id}', MANAGER_OR_ADMIN, async (t) => ({ ...(await coupon(t)), body: { active: false } })],
  ['DELETE /coupons/{id}', MANAGER_OR_ADMIN, coupon],
];
