import { expect, expectAccessible } from '../support/test.ts';
import { cardAlert, otherWay, paid, pay, shareCardShop, test } from './card-shop.ts';
import { button, link } from './helpers.ts';

shareCardShop();

const waiting = (page) => page.getByText('We are checking your payment');

test('while Stripe is down the customer can pay another way, or try again', async ({
  page,
  stripe,
  placeOrder,
  expectError,
}) => {
  expectError(/status of 503.*\/payments/);
  const order = await placeOrder(45);
  stripe.down = /./;
  await page.goto(order.path);
  await expect(cardAlert(page)).toContainText('cannot be reached');
  await expect(otherWay(page)).toBeVisible();
  stripe.down = undefined;
  await button(page, 'Try again').click();
  await expect(button(page, 'Pay $45.00')).toBeEnabled();
});

test('after a lost answer nothing asks for payment, until the server says "paid"', async ({
  page,
  stripe,
  charged,
  placeOrder,
  expectError,
}) => {
  expectError(/status of (503|409).*\/payments/);
  const order = await placeOrder(45);
  await page.goto(order.path);
  await expect(button(page, 'Pay $45.00')).toBeEnabled();
  stripe.hangs = /./;
  await pay(page, 'answer lost', '$45.00');
  const waysToPay = otherWay(page)
    .or(button(page, 'Pay $45.00'))
    .or(page.getByText(/^Please pay/));
  await expect(waiting(page)).toBeVisible();
  await expect(waysToPay.or(paid(page))).toHaveCount(0);
  await expect.poll(async () => (await order.read()).checkingPayment).toBe(true);
  await page.reload();
  await expect(waiting(page)).toBeVisible();
  await expect(waysToPay).toHaveCount(0);
  await expectAccessible(page);
  await link(page, 'My Order').click();
  await expect(link(page, 'See progress')).toBeVisible();
  await expect(link(page, 'pay')).toHaveCount(0);
  stripe.hangs = undefined;
  await expect(paid(page)).toBeVisible({ timeout: 30_000 });
  expect(charged()).toEqual([4500]);
});

test('only the server says "paid", whatever the address says on return from the bank', async ({
  page,
  stripe,
  charged,
  placeOrder,
  expectError,
}) => {
  expectError(/status of 409.*\/payments/);
  const order = await placeOrder(30);
  await page.goto(order.path);
  await pay(page, 'processing', '$30.00');
  await expect(waiting(page)).toBeVisible();
  await page.reload();
  await expect(waiting(page)).toBeVisible();
  const intent = stripe.intents.at(-1);
  intent.status = 'requires_payment_method';
  const fromBank = `${order.path}?payment_intent=${intent.id}&payment_intent_client_secret=${intent.client_secret}&redirect_status=succeeded`;
  await page.goto(fromBank);
  await expect(cardAlert(page)).toContainText('did not go through');
  await expect(page).toHaveURL(order.path);
  stripe.confirm(intent.client_secret);
  await page.goto(fromBank);
  await expect(paid(page)).toBeVisible();
  await expect(page).not.toHaveURL(/secret/);
  expect(charged()).toEqual([3000]);

  await button(page, 'SignOut').click();
  await expect(page).toHaveURL(/\/login/);
  await page.goto(fromBank);
  await expect(page).toHaveURL(/\/login/);
  expect(page.url()).not.toContain('secret');
});

test('Stripe.js never answers for a card that it charged, and the page settles by itself', async ({
  page,
  stripe,
  charged,
  placeOrder,
}) => {
  await page.clock.install();
  await page.goto((await placeOrder(45)).path);
  await expect(button(page, 'Pay $45.00')).toBeEnabled();
  const held = new Promise((resolve) => {
    stripe.before = () => new Promise((release) => resolve(release));
  });
  await pay(page, 'no answer', '$45.00');
  await expect.poll(charged).toEqual([4500]);
  await page.clock.fastForward(15_000);
  await expect(page.getByText('We are checking your payment')).toBeVisible();
  await expect(page.getByLabel('Test card')).toBeHidden();
  await expect(otherWay(page)).toHaveCount(0);

  const release = await held;
  stripe.before = undefined;
  release();
  await expect(paid(page)).toBeVisible();
  expect(charged()).toEqual([4500]);
});
