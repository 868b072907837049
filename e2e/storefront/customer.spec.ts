import { expect, expectAccessible, PHONE, signIn, test } from '../support/test.ts';
import { addPart, button, card, fill, link, logIn, mainMenu, region } from './helpers.ts';

/** A toast closes when its hidden progress bar has run. */
const expectToastFor = (page, duration) =>
  expect(page.locator('.Toastify__progress-bar')).toHaveCSS('animation-duration', duration);

test('a rider picks a part, signs up, orders, is told how to pay and leaves a review', async ({
  page,
  shop,
}) => {
  const owner = await shop.owner();
  await addPart(shop, owner, { name: 'Test Brake Pads', minqty: 1 });
  const paymentInstructions = 'Transfer to account 12 3456.';
  await shop.api('PUT', '/settings', { token: owner.token, body: { paymentInstructions } });

  await page.goto('/');
  await link(card(page, 'Test Brake Pads'), 'Buy Now').click();
  await link(page, 'Create an account').click();
  await expect(page).toHaveURL(/\/signup/);
  await fill(page, { Name: 'Test Rider', Email: 'Rider@Example.com', Password: 'rider-password' });
  await expectAccessible(page);
  await button(page, 'Sign Up').click();

  await expect(page).toHaveURL('/purchase');
  await expect(mainMenu(page)).toContainText(/Test Rider\s*rider@example.com/);
  await expect(page.getByRole('article').first()).toHaveAccessibleName('Test Brake Pads');
  await expectAccessible(page);
  await button(card(page, 'Test Brake Pads'), 'buy now').click();
  await fill(page, { Phone: '555 0100', Quantity: '3' });
  await expect(page.getByLabel('Total price')).toHaveValue('$59.97');
  await expectAccessible(page);
  await button(page, 'Place Order').click();
  await Promise.all([
    expect(page.getByText('Order add is Success')).toBeVisible(),
    expectToastFor(page, '1s'),
  ]);
  await expect(card(page, 'Test Brake Pads')).toContainText(/Available quantity\s*7/);
  await page.mouse.move(0, 0);
  await expect(page.getByText('Order add is Success')).toBeHidden();

  await link(page, 'pay now').click();
  await expect(page.getByText('Hello, Test Rider')).toBeVisible();
  await expect(page.getByText(/^Please pay \$59\.97/)).toBeVisible();
  await expect(page.getByText(paymentInstructions)).toBeVisible();
  await expectAccessible(page);
  const orderId = page.url().split('/').at(-1);
  await shop.api('POST', `/order/${orderId}/payments`, { token: owner.token, body: { method: 'offline' } });
  await page.reload();
  await expect(page.getByText('We have received your payment')).toBeVisible();
  await expect(page.getByText(paymentInstructions)).toBeHidden();

  await link(page, 'My Order').click();
  await expect(link(page, 'Details')).toBeVisible();
  await expect(page.getByText('paid', { exact: true })).toBeVisible();
  await expect(link(page, 'pay').or(button(page, 'Cancel'))).toHaveCount(0);

  await link(page, 'Add Review').click();
  await page.getByRole('radio', { name: '4 stars' }).check();
  await fill(page, { Comment: 'Fitted first time.' });
  await button(page, 'Submit Review').click();
  await expect(page.getByText('Review is Added')).toBeVisible();
  await expectToastFor(page, '5s');
  await expectAccessible(page);

  await link(page, 'My Profile').click();
  await expect(page.getByRole('heading', { name: 'My Profile' })).toBeFocused();
  await fill(page, { Name: 'Renamed Rider' });
  await button(page, 'Save name').click();
  await expect(mainMenu(page)).toContainText('Renamed Rider');
  await fill(page, { 'Current password': 'rider-password', 'New password': 'another-password' });
  await button(page, 'Change password').click();
  await expect(page.getByText('Password changed')).toBeVisible();
  await expect(page.getByLabel('New password')).toHaveValue('');
  await expectAccessible(page);

  await link(page, 'Home').click();
  await expect(region(page, 'Reviews').getByRole('article').first()).toContainText(
    /Fitted first time.*Comments: r\*\*\*@example.com\s*Comments: 4/,
  );
  await expect(link(page, 'Dashboard')).toBeVisible();
  await button(page, 'SignOut').click();
  await expect(link(page, 'Dashboard')).toBeHidden();
  await expect(link(page, 'Login')).toBeFocused();
  expect(await page.evaluate(() => localStorage.getItem('accessToken'))).toBeNull();
  await link(page, 'Login').click();
  await logIn(page, { email: 'rider@example.com', password: 'another-password' });
  await expect(page).toHaveURL('/purchase');
});

test('on a phone, a customer searches, orders and cancels, and markup stays text', async ({
  page,
  shop,
  expectError,
}) => {
  const markup = `<img src=x onerror=alert(1)>${'W'.repeat(60)}`;
  const owner = await shop.owner();
  const partId = await addPart(shop, owner, {
    name: markup,
    description: markup.repeat(50),
    img: '/gone.png',
  });
  const customer = await shop.customer({ name: markup });
  await shop.api('POST', '/review', { token: customer.token, body: { rating: 99, comment: markup } });
  expectError(/status of 404.*(gone\.png|api\/order\/0)/);
  await page.setViewportSize(PHONE);
  await signIn(page, customer);

  await page.goto('/');
  await expect(card(page, markup)).toBeVisible();
  await expect(region(page, 'Reviews').getByText(markup)).toHaveCount(2);
  await button(page, 'Menu').click();
  await expect(mainMenu(page).getByText(markup)).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Purchase').click();

  await fill(page, { 'Search parts': '<b>zzzz</b>' });
  await button(page, 'Search').click();
  await expect(page.getByRole('heading', { name: '0 parts for “<b>zzzz</b>”' })).toBeVisible();
  await expectAccessible(page);
  await fill(page, { 'Search parts': 'onerror' });
  await button(page, 'Search').click();
  await expect(page).toHaveURL('/purchase?q=onerror');
  await expect(page.getByRole('article').getByRole('img')).toHaveAttribute('src', /no-picture/);
  await button(page, 'buy now').click();
  await fill(page, { Phone: '555 0100' });
  await expect(page.getByRole('dialog', { name: markup })).toBeVisible();
  await expect(button(page, 'Close')).toBeInViewport();
  await expectAccessible(page);
  await button(page, 'Place Order').click();
  await link(page, 'pay now').click();
  await expect(page.getByText(`Hello, ${markup}`)).toBeVisible();
  await expectAccessible(page);

  await link(page, 'My Order').click();
  await expect(link(page, 'pay')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Cancel').click();
  await expectAccessible(page);
  await button(page, 'Cancel order').click();
  await expect(page.getByText('cancelled', { exact: true })).toBeVisible();
  await expect(link(page, 'pay')).toBeHidden();
  await expect(page.getByRole('article')).toBeFocused();
  expect((await shop.api('GET', `/parts/${partId}`)).maxqty).toBe(10);

  await page.goto('/dashboard/payment/0');
  await expect(page.getByText('Order not found')).toBeVisible();
  await expectAccessible(page);
});
