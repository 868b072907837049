import { startFakeStripe } from '../../server/test/support/fake-stripe.ts';
import { shareShop } from '../support/share-shop.ts';
import { standInForStripeJs } from '../support/stripe-js.ts';
import { test as base, signIn } from '../support/test.ts';
import { addPart, button, region } from './helpers.ts';

const ADDRESS = { name: 'Test Rider', line1: '1 Test Street', city: 'Testville', country: 'US' };
const COURIER = { id: 'courier', name: 'Courier', countries: ['US'], price: 6 };

let fakeStripe;

async function deliverByCourier(shop) {
  const { token } = await shop.owner();
  await shop.api('PUT', '/settings', { token, body: { deliveryMethods: [COURIER] } });
}

/** Gives the stories of a file one shop, which takes cards through a fake Stripe server. */
export function shareCardShop(prepare = deliverByCourier) {
  base.afterAll(() => fakeStripe.stop());
  shareShop(async () => {
    fakeStripe = await startFakeStripe();
    return { ...fakeStripe.env, SAMPLE_DATA: 'false' };
  }, prepare);
}

export const test = base.extend({
  /** The fake Stripe server, with a stand-in for Stripe.js in the browser. */
  stripe: async ({ context }, use) => {
    await standInForStripeJs(context, fakeStripe);
    await use(fakeStripe);
    Object.assign(fakeStripe, { down: undefined, hangs: undefined, before: undefined });
  },

  /** The amounts, in cents, that have been charged during this story. */
  charged: async ({ stripe }, use) => {
    const earlier = stripe.charged().length;
    await use(() => stripe.charged().slice(earlier));
  },

  /** Signs a customer in, and gives the way to place an order of theirs for collection. */
  placeOrder: async ({ page, shop }, use) => {
    const [owner, customer] = [await shop.owner(), await shop.customer()];
    const { token } = customer;
    await signIn(page, customer);
    await use(async (price) => {
      const partId = await addPart(shop, owner, { name: `Test Part at ${price}`, price });
      const body = { partId, orderData: 1, phone: '555 0100', delivery: { method: 'collection' } };
      const { insertedId: id } = await shop.api('POST', '/order', { token, body });
      return {
        path: `/dashboard/payment/${id}`,
        read: () => shop.api('GET', `/order/${id}`, { token }),
        deliver: () =>
          shop.api('PUT', `/order/${id}/delivery`, { token, body: { method: 'courier', address: ADDRESS } }),
      };
    });
  },
});

export const paid = (page) => page.getByText('paid', { exact: true });
export const cardAlert = (page) => region(page, 'Pay by card').getByRole('alert');
export const otherWay = (page) => region(page, 'Or pay another way');

export async function pay(page, card, total) {
  await page.getByLabel('Test card').selectOption(card);
  await button(page, `Pay ${total}`).click();
}
