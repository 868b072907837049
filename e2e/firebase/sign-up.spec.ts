import { button, link, mainMenu } from '../storefront/helpers.ts';
import { expect, expectAccessible } from '../support/test.ts';
import { test } from './emulator.ts';
import { keptIn, RIDER, signOut, signUp, tokenOf } from './steps.ts';

test('a customer signs up and confirms her address', async ({ page, shop, emulator }) => {
  const me = (token) => shop.api('GET', '/me', { token });
  await signUp(page, { ...RIDER, email: 'Rider@Example.com' });
  await expect(page).toHaveURL('/purchase');
  await expect(page.locator('#account-name')).toHaveText(RIDER.name);
  expect(await keptIn(page)).toEqual(['indexedDB']);
  const unverified = await tokenOf(page);
  await page.waitForLoadState('networkidle');

  await page.goto('/dashboard');
  await link(page, 'My Profile').click();
  await button(page, 'Send a new link').click();
  await expect(page.getByText(`A new link is on its way to ${RIDER.email}`)).toBeVisible();
  await expectAccessible(page);
  await page.goto(await emulator.link('VERIFY_EMAIL', RIDER.email));
  await expect(page).toHaveURL('/dashboard/myprofile');
  await expect.poll(() => tokenOf(page)).not.toBe(unverified);
  const verified = await tokenOf(page);
  expect((await me(verified)).emailVerified).toBe(true);
  await expect(me(unverified)).rejects.toThrow('401');
});

test('SignOut leaves no sign-in behind, and the address cannot sign up twice', async ({
  page,
  expectError,
}) => {
  expectError(/status of 400/);
  await signUp(page, RIDER);
  await expect(page).toHaveURL('/purchase');
  await signOut(page);
  expect([await tokenOf(page), await keptIn(page)]).toEqual([null, []]);
  await signUp(page, RIDER);
  await expect(page.getByRole('alert')).toHaveText(/already has an account/);
});

test('without IndexedDB the sign-in is kept in local storage, and SignOut ends it without the SDK', async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  const sdkPages = new Set();
  page.on('request', (request) => {
    if (request.url().includes('firebase-accounts')) sdkPages.add(new URL(page.url()).pathname);
  });
  await signUp(page, RIDER);
  await expect(page).toHaveURL('/purchase');
  expect(await keptIn(page)).toEqual(['localStorage']);
  for (const path of ['/dashboard', '/', '/blogs']) {
    await page.goto(path);
    await expect(page.locator('#account-name')).toHaveText(RIDER.name);
  }
  await page.waitForLoadState('networkidle');
  await button(page, 'SignOut').click();
  await expect(link(mainMenu(page), 'Login')).toBeVisible();
  expect(await keptIn(page)).toEqual([]);
  expect([...sdkPages]).toEqual(['/signup']);
});
