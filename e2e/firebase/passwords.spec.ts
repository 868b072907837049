import { button, fill, link, logIn } from '../storefront/helpers.ts';
import { expect, expectAccessible } from '../support/test.ts';
import { test } from './emulator.ts';
import { RIDER, signUp, tokenOf } from './steps.ts';

test.beforeEach(async ({ page, expectError }) => {
  expectError(/status of 400/);
  await signUp(page, RIDER);
  await expect(page).toHaveURL('/purchase');
  await page.waitForLoadState('networkidle');
});

/** Forgets the shop's token without ending it, as if it were on another device. */
async function openLoginElsewhere(page) {
  await page.evaluate(() => localStorage.clear());
  await page.goto('/login');
}

test('a customer changes her name and her password, which ends her earlier session', async ({
  page,
  shop,
}) => {
  const earlier = await tokenOf(page);
  await page.goto('/dashboard/myprofile');
  await fill(page, { Name: 'Test Tourer' });
  await button(page, 'Save name').click();
  await expect(page.getByText('Name updated')).toBeVisible();
  await fill(page, { 'Current password': 'not-the-password', 'New password': 'second-password' });
  await button(page, 'Change password').click();
  await expect(page.getByText('The current password is wrong.')).toBeVisible();
  await fill(page, { 'Current password': RIDER.password });
  await button(page, 'Change password').click();
  await expect(page.getByText('Password changed')).toBeVisible();
  await expect(shop.api('GET', '/me', { token: earlier })).rejects.toThrow('401');

  await openLoginElsewhere(page);
  await logIn(page, RIDER);
  await expect(page.getByRole('alert')).toHaveText('The e-mail address or password is wrong.');
  await expect(page.getByRole('alert')).toHaveClass(/text-danger/);
  await expectAccessible(page);
  await logIn(page, { ...RIDER, password: 'second-password' });
  await expect(page).toHaveURL('/purchase');
  await expect(page.locator('#account-name')).toHaveText('Test Tourer');
});

test('a customer resets her password, and the next login ends her other sessions', async ({
  page,
  shop,
  emulator,
}) => {
  const me = (token) => shop.api('GET', '/me', { token });
  const elsewhere = await tokenOf(page);
  await openLoginElsewhere(page);
  await link(page, 'Forgot your password?').click();
  await expect(page).toHaveURL('/forgot-password');
  for (const email of ['nobody@example.com', RIDER.email]) {
    await fill(page, { Email: email });
    await button(page, 'Send the link').click();
    await expect(page.getByText(`If ${email} has an account`)).toBeVisible();
  }
  const reset = new URL(await emulator.link('PASSWORD_RESET', RIDER.email));
  reset.searchParams.set('newPassword', 'third-password');
  await page.goto(reset.href);
  await me(elsewhere);
  await logIn(page, { ...RIDER, password: 'third-password' });
  await expect(page).toHaveURL('/purchase');
  await expect(me(elsewhere)).rejects.toThrow('401');
});
