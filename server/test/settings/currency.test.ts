import { expect, test } from 'vitest';
import { storeSettings } from '../../src/platform/settings/settings.ts';
import { expireOrders } from '../../src/selling/cancellations/expire-orders.ts';
import { cardShop } from '../support/card-shop.ts';
import { lettersTo } from '../support/letters.ts';
import { ok, testShop } from '../support/shop.ts';

const change = (t, currency) => t.admin.put('/settings', { currency });
const pay = (t, id) => t.admin.post(`/order/${id}/payments`, { method: 'offline' });

test('a new currency cancels the unpaid orders in the old one, held ones too, and says why', async () => {
  const t = await testShop();
  const partId = await t.addPart();
  const [id, held] = [await t.placeOrder(partId), await t.placeOrder(partId)];
  await ok(t.admin.post(`/order/${held}/hold`));
  await ok(change(t, 'EUR'));

  expect((await pay(t, id)).status).toBe(409);
  expect((await t.admin.post(`/order/${held}/reinstate`)).body.code).toBe('currency_changed');
  expect(await t.part(partId)).toMatchObject({ reserved: 0 });
  expect((await lettersTo(t.db, t.customer.email)).at(-1).text).toContain('We now sell in EUR');

  await ok(change(t, 'USD'));
  await ok(t.admin.post(`/order/${id}/reinstate`));
  expect(await t.pay(id)).toMatchObject({ currency: 'USD', totalPrice: 19.99 });
});

test('an order that is still open in a former currency takes no payment, and a late charge goes back', async () => {
  const t = await cardShop();
  const { clientSecret } = await ok(t.start());
  await storeSettings(t.db, { currency: 'EUR' });
  expect((await t.start()).body.code).toBe('currency_changed');
  t.stripe.confirm(clientSecret);
  expect(await ok(t.check())).toMatchObject({ paid: false });
  expect(t.stripe.refunds).toMatchObject([{ amount: 5997 }]);
  expect((await pay(t, t.id)).body.code).toBe('currency_changed');
  await expireOrders(t.shop);
  expect(await t.order(t.id)).toMatchObject({ fulfilmentStatus: 'cancelled' });
});

test('a card that was charged just before the change keeps the currency as it is', async () => {
  const t = await cardShop();
  await t.payAtStripe();
  expect((await change(t, 'EUR')).body.code).toBe('currency_locked');
  expect(await t.order(t.id)).toMatchObject({ paid: true, currency: 'USD' });
});

test('practice with samples does not lock the currency, but its payments have to go first', async () => {
  const t = await testShop({ SAMPLE_DATA: 'true' });
  await t.pay(await t.placeOrder('1'));
  expect((await change(t, 'EUR')).body.code).toBe('practice_payments');
  const end = (removeOrders) => t.admin.post('/settings/end-practice', { removeOrders });
  expect((await end(0)).body.code).toBe('orders_changed');
  expect(await ok(end(1))).toMatchObject({ trading: false, hasSamples: true, currencyLocked: false });
  await ok(change(t, 'EUR'));

  const real = await t.pay(await t.placeOrder(await t.addPart()));
  expect(real).toMatchObject({ currency: 'EUR', invoices: [{ number: 'INV-000001' }] });
  expect((await end(1)).body.code).toBe('already_trading');
});

test('of a payment and a new currency at the same moment, exactly one goes through', async () => {
  const t = await testShop({ SAMPLE_DATA: 'true' });
  for (let round = 0; round < 25; round++) {
    const id = await t.placeOrder('1');
    const { currency } = await t.order(id);
    const answers = await Promise.all([pay(t, id), change(t, currency === 'USD' ? 'EUR' : 'USD')]);
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
    await ok(t.admin.post('/settings/end-practice', { removeOrders: 1 }));
  }
});
