import { afterAll, beforeAll, expect } from 'vitest';
import { ok, openTestShop } from '../support/shop.ts';
import { TRADING } from '../support/trading.ts';

export const refused = (code, message = '') => ({
  status: 409,
  body: { code, message: expect.stringContaining(message) },
});

/** One shop for all the tests of a file. Each makes its own parts and coupons. */
export function sharedShop(settings = TRADING, env = {}) {
  const t = {};
  beforeAll(async () => {
    Object.assign(t, await openTestShop(env));
    await ok(t.admin.put('/settings', { quantityLimits: 'inclusive', ...settings }));
    t.addCoupon = async (code, fields) =>
      (await ok(t.admin.post('/coupons', { code, ...fields }))).insertedId;
    t.coupon = (id) => ok(t.admin.get(`/coupons/${id}`));
    t.line = async (fields, quantity = 1) => ({
      partId: await t.addPart({ maxqty: 100, ...fields }),
      quantity,
    });
    t.quote = (lines, more) => ok(t.visitor.post('/basket/quote', { lines, ...more }));
    t.place = (lines, more, buyer = t.customer) =>
      buyer.post('/order', { lines, phone: '555 0100', ...more });
    t.placed = async (...request) => t.order((await ok(t.place(...request))).insertedId);
  });
  afterAll(() => t.close());
  return t;
}
