import { startFakeStripe } from '../../server/test/support/fake-stripe.ts';
import { standInForStripeJs } from '../support/stripe-js.ts';
import { test as base, expect, expectAccessible, signIn } from '../support/test.ts';
import { addPart, button, link, region } from './helpers.ts';

const ADDRESS = { name: 'Test Rider', line1: '1 Test Street', city: 'Testville', country: 'US' };
const COURIER = { id: 'courier', name: 'Courier', countries: ['US'], price: 6 };

const test = base.extend({
  stripe: async ({ playwright: _ }, use) => {
    const stripe = await startFakeStripe();
    await use(stripe);
    await stripe.stop();
  },
  shopEnv: ({ stripe }, use) => use({ ...stripe.env, SAMPLE_DATA: 'false' }),

  /** Signs a customer in, and gives the way to place an order of theirs for collection. */
  placeOrder: async ({ page, shop }, use) => {
    const [owner, customer] = [await shop.owner(), await shop.customer()];
    const { token } = customer;
    await shop.api('PUT', '/settings', { token: owner.token, body: { deliveryMethods: [COURIER] } });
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

const paid = (page) => page.getByText('paid', { exact: true });
const cardAlert = (page) => region(page, 'Pay by card').getByRole('alert');

async function pay(page, card, total) {
  await page.getByLabel('Test card').selectOption(card);
  await button(page, `Pay ${total}`).click();
}

test('a decline, a total changed elsewhere and 3-D Secure end in one charge', async ({
  page,
  context,
  stripe,
  placeOrder,
}) => {
  await standInForStripeJs(context, stripe);
  const order = await placeOrder(45);
  await page.goto(order.path);

  await pay(page, 'declined', '$45.00');
  await expect(cardAlert(page)).toHaveText('Your card was declined.');
  await expect(button(page, 'Pay $45.00')).toBeVisible();
  await expectAccessible(page);

  await order.deliver();
  await pay(page, 'good', '$45.00');
  await expect(cardAlert(page)).toContainText('Nothing was charged');
  expect(stripe.charged()).toEqual([]);

  await pay(page, '3ds', '$51.00');
  await expect(page.getByRole('dialog', { name: '3-D Secure' })).toBeVisible();
  expect((await order.read()).paid).toBe(false);
  await button(page, 'Approve').click();
  await expect(paid(page)).toBeVisible();
  await expect(page.getByText('We have received your payment')).toBeFocused();
  await expectAccessible(page);
  expect(stripe.charged()).toEqual([5100]);
  expect((await order.read()).payment).toMatchObject({ method: 'card', amount: 51 });
});

test('only the server says "paid", through an outage, processing and a return from the bank', async ({
  page,
  context,
  stripe,
  placeOrder,
  expectError,
}) => {
  expectError(/status of (503|409).*\/payments/);
  await standInForStripeJs(context, stripe);
  const waiting = page.getByText('We are checking your payment');
  const otherWay = region(page, 'Or pay another way');

  const first = await placeOrder(45);
  stripe.down = /./;
  await page.goto(first.path);
  await expect(cardAlert(page)).toContainText('cannot be reached');
  await expect(otherWay).toBeVisible();
  stripe.down = undefined;
  await button(page, 'Try again').click();
  await expect(button(page, 'Pay $45.00')).toBeEnabled();
  stripe.hangs = /./;
  await pay(page, 'answer lost', '$45.00');
  const waysToPay = otherWay.or(button(page, 'Pay $45.00')).or(page.getByText(/^Please pay/));
  await expect(waiting).toBeVisible();
  await expect(waysToPay.or(paid(page))).toHaveCount(0);
  await expect.poll(async () => (await first.read()).checkingPayment).toBe(true);
  await page.reload();
  await expect(waiting).toBeVisible();
  await expect(waysToPay).toHaveCount(0);
  await expectAccessible(page);
  await link(page, 'My Order').click();
  await expect(link(page, 'See progress')).toBeVisible();
  await expect(link(page, 'pay')).toHaveCount(0);
  stripe.hangs = undefined;
  await expect(paid(page)).toBeVisible({ timeout: 30_000 });

  await page.goto((await placeOrder(12)).path);
  await expect(button(page, 'Pay $12.00')).toBeEnabled();
  await expect(page.getByRole('option', { name: 'wallet' })).toHaveCount(0);
  stripe.walletDomains.push(new URL(page.url()).hostname);
  await page.reload();
  await pay(page, 'wallet', '$12.00');
  await expect(paid(page)).toBeVisible();

  const second = await placeOrder(30);
  await page.goto(second.path);
  await pay(page, 'processing', '$30.00');
  await expect(waiting).toBeVisible();
  await page.reload();
  await expect(waiting).toBeVisible();
  const intent = stripe.intents.at(-1);
  intent.status = 'requires_payment_method';
  const fromBank = `${second.path}?payment_intent=${intent.id}&payment_intent_client_secret=${intent.client_secret}&redirect_status=succeeded`;
  await page.goto(fromBank);
  await expect(cardAlert(page)).toContainText('did not go through');
  await expect(page).toHaveURL(second.path);
  stripe.confirm(intent.client_secret);
  await page.goto(fromBank);
  await expect(paid(page)).toBeVisible();
  await expect(page).not.toHaveURL(/secret/);
  expect(stripe.charged()).toEqual([4500, 1200, 3000]);

  await page.goto((await placeOrder(0.25)).path);
  await expect(cardAlert(page)).toContainText('below the minimum for a card payment ($0.50)');
  await expect(otherWay).toBeVisible();

  await button(page, 'SignOut').click();
  await expect(page).toHaveURL(/\/login/);
  await page.goto(fromBank);
  await expect(page).toHaveURL(/\/login/);
  expect(page.url()).not.toContain('secret');
});

test('Stripe.js never answers for a card that it charged, and the page settles by itself', async ({
  page,
  context,
  stripe,
  placeOrder,
}) => {
  await standInForStripeJs(context, stripe);
  await page.clock.install();
  await page.goto((await placeOrder(45)).path);
  await expect(button(page, 'Pay $45.00')).toBeEnabled();
  const held = new Promise((resolve) => {
    stripe.before = () => new Promise((release) => resolve(release));
  });
  await pay(page, 'no answer', '$45.00');
  await expect.poll(stripe.charged).toEqual([4500]);
  await page.clock.fastForward(15_000);
  await expect(page.getByText('We are checking your payment')).toBeVisible();
  await expect(page.getByLabel('Test card')).toBeHidden();
  await expect(region(page, 'Or pay another way')).toHaveCount(0);

  const release = await held;
  stripe.before = undefined;
  release();
  await expect(paid(page)).toBeVisible();
  expect(stripe.charged()).toEqual([4500]);
});

test('Stripe.js is asked for on the payment page alone, which says when it cannot load', async ({
  page,
  placeOrder,
  expectError,
}) => {
  expectError(/https:\/\/js\.stripe\.com\/\w+\/stripe\.js/);
  const asked = [];
  await page.route('https://js.stripe.com/**', (route) => {
    asked.push(new URL(page.url()).pathname);
    return route.abort();
  });
  const order = await placeOrder(45);

  for (const path of ['/', '/purchase', '/basket', '/dashboard']) {
    await page.goto(path);
    await expect(page.getByText(/Test Part|Your basket is empty/).first()).toBeVisible();
  }
  await link(page, 'Details').click();
  await expect(region(page, 'History')).toBeVisible();
  expect(asked).toEqual([]);

  await link(page, 'pay').click();
  await expect(cardAlert(page)).toContainText('The card form could not be loaded');
  await expect(region(page, 'Or pay another way')).toContainText('Pay at the counter');
  await expectAccessible(page);
  // The request got past the content security policy, so the link was a page load.
  expect(new Set(asked)).toEqual(new Set([order.path]));

  const stripeScripts = page.locator('script[src*="js.stripe.com"]');
  await expect(stripeScripts).toHaveCount(1);
  await link(page, 'My Order').click();
  await expect(link(page, 'Details')).toBeVisible();
  await expect(stripeScripts).toHaveCount(0);
});
