import { button, logIn } from '../storefront/helpers.ts';
import { OWNER } from '../support/shop.ts';
import { expect } from '../support/test.ts';
import { test } from './emulator.ts';
import { idTokenByCredential, openGooglePopup } from './google.ts';
import { RIDER, signOut, signUp, tokenOf } from './steps.ts';

test('Google sign-in explains its failures, and shuts out whoever had registered the address', async ({
  page,
  context,
  shop,
  emulator,
  expectError,
}) => {
  expectError(/apis\.google\.com|status of 40[01]/);
  await signUp(page, { ...RIDER, name: 'Test Squatter' });
  await expect(page).toHaveURL('/purchase');
  const squatter = await tokenOf(page);

  await page.goto('/login');
  await button(page, 'Login With Google').click();
  await expect(page.getByRole('alert')).toHaveText(/cannot be reached/);
  await (await openGooglePopup(page)).close();
  await expect(page.getByRole('alert')).toHaveText(/Google window was closed/, { timeout: 30_000 });
  await (await openGooglePopup(page)).pick(RIDER);
  await expect(page).toHaveURL('/purchase');
  await expect(page.locator('#account-name')).toHaveText(RIDER.name);
  await expect(shop.api('GET', '/me', { token: squatter })).rejects.toThrow('401');
  await signOut(page);
  await logIn(page, RIDER);
  await expect(page.getByRole('alert')).toHaveText('The e-mail address or password is wrong.');

  const idToken = await idTokenByCredential(context, emulator, OWNER);
  await expect(shop.api('PUT', `/user/${RIDER.email}`, { token: idToken })).rejects.toThrow('401');
  const { token } = await shop.api('PUT', `/user/${OWNER.email}`, { token: idToken });
  expect((await shop.api('GET', '/me', { token })).role).toBe('admin');
});
