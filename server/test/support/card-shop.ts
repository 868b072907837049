import { onTestFinished } from 'vitest';
import { startFakeStripe } from './fake-stripe.ts';
import { ok, testShop } from './shop.ts';

/** A shop on the fake Stripe, with an unpaid order of 3 × 19.99 unless told otherwise. */
export async function cardShop({ settings, part, quantity = 3 } = {}) {
  const stripe = await startFakeStripe();
  onTestFinished(() => stripe.stop());
  const t = await testShop(stripe.env);
  if (settings) await ok(t.admin.put('/settings', settings));
  const partId = await t.addPart(part);
  const id = await t.placeOrder(partId, quantity);

  const start = (more) => t.customer.post(`/order/${id}/payments`, { method: 'card', ...more });
  const check = () => t.customer.post(`/order/${id}/payments/check`);
  const deliver = ({ body, headers }) => t.visitor.post('/webhooks/stripe', body, { headers });
  /** The customer pays at Stripe, and the shop hears nothing yet. */
  const payAtStripe = async () => stripe.confirm((await ok(start())).clientSecret).paymentIntent;
  return {
    ...t,
    stripe,
    partId,
    id,
    start,
    check,
    deliver,
    payAtStripe,
    webhook: (type, object) => deliver(stripe.event(type, object)),
    payByCard: async () => {
      const intent = await payAtStripe();
      return { intent, order: await ok(check()) };
    },
    refund: (body, key) =>
      t.admin.post(`/order/${id}/refunds`, body, { headers: key && { 'idempotency-key': key } }),
  };
}
