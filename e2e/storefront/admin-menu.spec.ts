import { expect, expectAccessible, signIn, test } from '../support/test.ts';
import { link, logIn } from './helpers.ts';

test('an admin route turns a customer away with the reason, and takes an admin to the back office', async ({
  page,
  shop,
}) => {
  await signIn(page, await shop.customer());
  await page.goto('/dashboard/users');
  await expect(
    page.getByText('That page is for the shop’s team, and rider1@example.com is not in it'),
  ).toBeVisible();
  await expectAccessible(page);

  await logIn(page, await shop.owner());
  await expect(page).toHaveURL(/\/admin\/users/);

  await page.goto('/dashboard');
  await expect(link(page, 'open the back office')).toBeVisible();
  await expect(page.getByText('No orders yet')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Add a Part').click();
  await expect(page).toHaveURL('/admin/parts/create');
});
