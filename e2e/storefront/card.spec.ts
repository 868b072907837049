import { expect, expectAccessible } from '../support/test.ts';
import { cardAlert, otherWay, paid, pay, shareCardShop, test } from './card-shop.ts';
import { button, link, region } from './helpers.ts';

shareCardShop();

test('a decline, a total changed elsewhere and 3-D Secure end in one charge', async ({
  page,
  charged,
  placeOrder,
}) => {
  const order = await placeOrder(45);
  await page.goto(order.path);

  await expect(button(page, 'Pay $45.00')).toBeEnabled();
  const askedAgain = page.waitForResponse('**/payments');
  await pay(page, 'declined', '$45.00');
  await expect(cardAlert(page)).toHaveText('Your card was declined.');
  await expect(button(page, 'Pay $45.00')).toBeVisible();
  await expectAccessible(page);

  // Asking later, the page would learn of the new total before she pays.
  await askedAgain;
  await order.deliver();
  await pay(page, 'good', '$45.00');
  await expect(cardAlert(page)).toContainText('Nothing was charged');
  expect(charged()).toEqual([]);

  await pay(page, '3ds', '$51.00');
  await expect(page.getByRole('dialog', { name: '3-D Secure' })).toBeVisible();
  expect((await order.read()).paid).toBe(false);
  await button(page, 'Approve').click();
  await expect(paid(page)).toBeVisible();
  await expect(page.getByText('We have received your payment')).toBeFocused();
  await expectAccessible(page);
  expect(charged()).toEqual([5100]);
  expect((await order.read()).payment).toMatchObject({ method: 'card', amount: 51 });
});

test('a wallet is offered once the domain is registered with Stripe', async ({
  page,
  stripe,
  charged,
  placeOrder,
}) => {
  await page.goto((await placeOrder(12)).path);
  await expect(button(page, 'Pay $12.00')).toBeEnabled();
  await expect(page.getByRole('option', { name: 'wallet' })).toHaveCount(0);
  stripe.walletDomains.push(new URL(page.url()).hostname);
  await page.reload();
  await pay(page, 'wallet', '$12.00');
  await expect(paid(page)).toBeVisible();
  expect(charged()).toEqual([1200]);
});

test('a total below the minimum for a card leaves the other way to pay', async ({
  page,
  placeOrder,
  expectError,
}) => {
  expectError(/status of 409.*\/payments/);
  await page.goto((await placeOrder(0.25)).path);
  await expect(cardAlert(page)).toContainText('below the minimum for a card payment ($0.50)');
  await expect(otherWay(page)).toBeVisible();
});

test('Stripe.js is asked for only where a card is entered, and the page says when it cannot load', async ({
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
  await expect(otherWay(page)).toContainText('Pay at the counter');
  await expectAccessible(page);
  // The request got past the content security policy, so the link was a page load.
  expect(new Set(asked)).toEqual(new Set([order.path]));

  const stripeScripts = page.locator('script[src*="js.stripe.com"]');
  await expect(stripeScripts).toHaveCount(1);
  await link(page, 'My Order').click();
  await expect(link(page, 'Details')).toBeVisible();
  await expect(stripeScripts).toHaveCount(0);
});
