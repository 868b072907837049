import { button, fill, logIn } from '../storefront/helpers.ts';
import { OWNER } from '../support/shop.ts';
import { expect } from '../support/test.ts';
import { test } from './emulator.ts';
import { keptIn, signOut, signUp, tokenOf } from './steps.ts';

test("the owner's account from before Firebase is hers once she has confirmed the address", async ({
  page,
  emulator,
  expectError,
}) => {
  expectError(/status of 403/);
  const owner = { ...OWNER, name: 'Test Owner' };
  await signUp(page, owner);
  await expect(page.getByRole('alert')).toHaveText(/confirm your address first.*owner@example.com/);
  await expect(page.getByText('Our login is new')).toBeVisible();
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

test.describe('a new shop', () => {
  test.use({
    runsCommand: true,
    shopEnv: ({ emulator }, use) => use({ ...emulator.env, ADMIN_EMAIL: '', ADMIN_PASSWORD: '' }),
  });

  test('gets its owner from the one-time link', async ({ page, shop }) => {
    await page.goto(/\S+\/admin\/setup#\S+/.exec(shop.output())[0]);
    await fill(page, { Name: 'Test Owner', Email: OWNER.email, Password: OWNER.password });
    await button(page, "Create the owner's account").click();
    await expect(page).toHaveURL(/\/admin\/?$/);
    expect((await shop.api('GET', '/me', { token: await tokenOf(page) })).role).toBe('admin');
  });
});
