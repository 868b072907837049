import { button, fill, link, logIn, mainMenu } from '../storefront/helpers.ts';
import { OWNER } from '../support/shop.ts';
import { expect, expectAccessible } from '../support/test.ts';
import { test } from './emulator.ts';
import { idTokenByCredential, openGooglePopup } from './google.ts';

const RIDER = { name: 'Test Rider', email: 'rider@example.com', password: 'rider-password' };
const tokenOf = (page) => page.evaluate(() => localStorage.getItem('accessToken'));

async function signUp(page, { name, email, password }) {
  await page.goto('/signup');
  await fill(page, { Name: name, Email: email, Password: password });
  await button(page, 'Sign Up').click();
}

async function signOut(page) {
  // A call that the page is still making, such as for the garage, would meet an ended token.
  await page.waitForLoadState('networkidle');
  await button(page, 'SignOut').click();
  await expect(page).toHaveURL(/\/login/);
}

/** Where Firebase keeps a signed-in user in this browser. */
function keptIn(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const keys = { localStorage: Object.keys(localStorage), sessionStorage: Object.keys(sessionStorage) };
    for (const { name } of (await window.indexedDB?.databases()) ?? []) {
      if (name !== 'firebaseLocalStorageDb') continue;
      const database = await result(indexedDB.open(name));
      const [store] = database.objectStoreNames;
      keys.indexedDB = await result(database.transaction(store).objectStore(store).getAllKeys());
      database.close();
    }
    return Object.keys(keys).filter((place) =>
      keys[place].some((key) => key.startsWith('firebase:authUser')),
    );
  });
}

test('a customer signs up, confirms, edits her profile, signs out and resets her password', async ({
  page,
  shop,
  emulator,
  expectError,
}) => {
  expectError(/status of 400/);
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

  await fill(page, { Name: 'Test Tourer' });
  await button(page, 'Save name').click();
  await expect(page.getByText('Name updated')).toBeVisible();
  await fill(page, { 'Current password': 'not-the-password', 'New password': 'second-password' });
  await button(page, 'Change password').click();
  await expect(page.getByText('The current password is wrong.')).toBeVisible();
  await fill(page, { 'Current password': RIDER.password });
  await button(page, 'Change password').click();
  await expect(page.getByText('Password changed')).toBeVisible();
  await expect(me(verified)).rejects.toThrow('401');
  const elsewhere = await tokenOf(page);

  await page.evaluate(() => localStorage.clear());
  await page.goto('/login');
  await logIn(page, RIDER);
  await expect(page.getByRole('alert')).toHaveText('The e-mail address or password is wrong.');
  await expect(page.getByRole('alert')).toHaveClass(/text-danger/);
  await expectAccessible(page);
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
  await expect(page.locator('#account-name')).toHaveText('Test Tourer');
  await expect(me(elsewhere)).rejects.toThrow('401');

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

test("the owner's account from before Firebase is hers once she has confirmed the address", async ({
  page,
  emulator,
  expectError,
}) => {
  expectError(/status of 403/);
  const owner = { ...OWNER, name: 'Test Owner' };
  await signUp(page, owner);
  await expect(page.getByRole('alert')).toHaveText(/confirm your address first.*owner@example.com/);
  await expect(page.getByText('Our sign-in is new')).toBeVisible();
  expect([await tokenOf(page), await keptIn(page)]).toEqual([null, []]);

  await page.goto(await emulator.link('VERIFY_EMAIL', owner.email));
  await expect(page).toHaveURL(/\/login/);
  await logIn(page, owner);
  await expect(page).toHaveURL('/dashboard/myprofile');
  await page.goto('/admin/users');
  await expect(page.getByRole('heading', { name: 'Users' })).toBeVisible();
  await signOut(page);
  expect(await keptIn(page)).toEqual([]);
});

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

test.describe('a new shop', () => {
  test.use({ shopEnv: ({ emulator }, use) => use({ ...emulator.env, ADMIN_EMAIL: '', ADMIN_PASSWORD: '' }) });

  test('gets its owner from the one-time link', async ({ page, shop }) => {
    await page.goto(/\S+\/admin\/setup#\S+/.exec(shop.output())[0]);
    await fill(page, { Name: 'Test Owner', Email: OWNER.email, Password: OWNER.password });
    await button(page, "Create the owner's account").click();
    await expect(page).toHaveURL(/\/admin\/?$/);
    expect((await shop.api('GET', '/me', { token: await tokenOf(page) })).role).toBe('admin');
  });
});
