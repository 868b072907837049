import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { addPart, button, confirm, expectToast, NO_SAMPLES, openAs, placeOrder, rows } from './steps.ts';

test.use(NO_SAMPLES);

test('the owner blocks a customer, and makes and removes admins, but never the last', async ({
  page,
  shop,
  expectError,
}) => {
  const first = await shop.customer();
  const second = await shop.customer();
  const owner = await shop.owner();
  await openAs(page, owner, '/admin/users');
  const partId = await addPart(shop, owner);
  await placeOrder(shop, first, partId, 1);
  await placeOrder(shop, second, partId, 1);
  await expect(rows(page)).toHaveCount(3);
  await expect(page.getByText('make admin')).toHaveCount(2);
  await expectAccessibleAtBothWidths(page);

  await button(page, `block: ${second.email}`).click();
  await confirm(page, 'Block');
  await expectToast(page, 'customer blocked');
  await expect(placeOrder(shop, second, partId, 1)).rejects.toThrow('403');
  await button(page, `unblock: ${second.email}`).click();
  await expectToast(page, 'customer unblocked');
  expect(await shop.api('GET', '/me', second)).toMatchObject({ blocked: false });

  expectError(/status of 409/);
  await button(page, `remove admin: ${owner.email}`).click();
  await confirm(page, 'Remove admin');
  await expectToast(page, /Failed Operation.*admin/s);

  await button(page, `make admin: ${first.email}`).click();
  await confirm(page, 'Make admin');
  await expectToast(page, 'made admin');
  await expect(page.getByText('make admin')).toHaveCount(1);
  await button(page, `remove admin: ${first.email}`).click();
  await confirm(page, 'Remove admin');
  await expectToast(page, 'admin removed');
  expect(await shop.api('GET', `/admin/${first.email}`, owner)).toEqual({ admin: false });

  await page.getByRole('link', { name: `View orders of ${second.email}` }).click();
  await expect(rows(page)).toHaveText([/Test Rider 2/]);
  await expect(page.getByRole('combobox', { name: 'Only this customer' })).toHaveValue(second.name);
  await button(page, 'Remove this filter').click();
  await expect(rows(page)).toHaveCount(2);

  // Another admin takes the owner's rights while the list is open.
  await page.goto('/admin/users');
  await expect(rows(page)).toHaveCount(3);
  await shop.api('PUT', `/user/admin/${first.email}`, owner);
  await shop.api('DELETE', `/user/admin/${owner.email}`, first);
  expectError(/status of 403/);
  await button(page, `make admin: ${second.email}`).click();
  await confirm(page, 'Make admin');
  await expectToast(page, 'Failed Operation');
  expect(await page.evaluate(() => localStorage.accessToken)).toBe(owner.token);
  await expect(page.getByText('This is not part of your role')).toBeVisible();

  await shop.api('PUT', `/user/admin/${owner.email}`, first);
  await page.reload();
  await button(page, `remove admin: ${owner.email}`).click();
  await confirm(page, 'Remove admin');
  await expect(page).toHaveURL('/');
  expect(await shop.api('GET', `/admin/${owner.email}`, owner)).toEqual({ admin: false });
});

test('only admins get in, and signing out leaves', async ({ page, shop }) => {
  await page.goto('/admin/orders');
  await expect(page).toHaveURL('/login?from=%2Fadmin%2Forders&need=admin');

  const rider = await shop.customer();
  await openAs(page, rider, '/admin/users');
  await expect(page).toHaveURL('/login?from=%2Fadmin%2Fusers&need=admin');
  expect(await page.evaluate(() => localStorage.accessToken)).toBe(rider.token);

  const owner = await shop.owner();
  await openAs(page, owner, '/admin/no-such-page');
  await expect(page.getByRole('heading', { name: 'Page not found' })).toBeVisible();
  await page.keyboard.press('Tab');
  await expect(button(page, 'Skip to content')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Back to the start' })).toBeFocused();
  await expectAccessibleAtBothWidths(page);

  await button(page, 'SignOut').click();
  await expect(page).toHaveURL(/\/login/);
  await expect(shop.api('GET', '/me', owner)).rejects.toThrow('401');
});
