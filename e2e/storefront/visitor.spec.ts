import { shareShop } from '../support/share-shop.ts';
import { expect, expectAccessible, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { SELLER } from './dutch-shop.ts';
import { button, link } from './helpers.ts';

shareShop({});

test('the portfolio lists skills and projects', async ({ page }) => {
  await page.goto('/blogs');
  await link(page, 'My Portfolio').click();
  await expect(page.getByRole('list', { name: 'Projects' }).getByRole('link')).toHaveCount(3);
  await expect(page.getByRole('list', { name: 'Skills' }).getByRole('listitem')).toHaveCount(6);
  await expect(link(page, 'My Portfolio')).toHaveAttribute('aria-current', 'page');
  await expectAccessible(page);
});

test('the blogs page has its articles, and searches for a product', async ({ page }) => {
  await page.goto('/portfolio');
  await link(page, 'Blogs').click();
  await expect(page.getByRole('article')).toHaveCount(6);
  await expectAccessible(page);
  await page.getByLabel('Product name').fill('stator');
  await button(page.getByRole('main'), 'Search').click();
  await expect(page).toHaveURL('/parts?q=stator');
  await expect(page.getByRole('article')).toContainText('Stator');
});

test('Purchase asks a visitor to log in', async ({ page }) => {
  await page.goto('/blogs');
  await link(page, 'Purchase').click();
  await expect(page).toHaveURL('/login?from=%2Fpurchase');
  await expect(button(page, 'Login With Google')).toBeDisabled();
  await expectAccessible(page);
});

test('an unknown address gets the 404 picture', async ({ page, expectError }) => {
  expectError(/status of 404/);
  for (const path of ['/no-such-page', '/dashboard/no-such-page']) {
    expect((await page.goto(path)).status()).toBe(404);
    await expect(page.getByRole('img', { name: '404' })).toBeVisible();
  }
  await expectAccessible(page);
});

test("the footer leads to the owner's texts, which stay text", async ({ page, shop }) => {
  const { token } = await shop.owner();
  await shop.api('PUT', '/settings', { token, body: { seller: SELLER } });
  await shop.api('PUT', '/texts/returns', {
    token,
    body: { text: 'Within 30 days.\n\n<b>Unused</b> parts.' },
  });
  const main = page.getByRole('main');

  await page.goto('/privacy');
  await expect(main.getByText('We have not published our privacy policy yet')).toBeVisible();
  await link(page, 'Returns').click();
  await expect(page.locator('.prose p')).toHaveText(['Within 30 days.', '<b>Unused</b> parts.']);
  await expect(main.getByText('We have not published')).toBeHidden();
  await link(page, 'Contact').click();
  await expect(link(main, 'shop@example.com')).toHaveAttribute('href', 'mailto:shop@example.com');
  await expect(link(main, '+31 555 0199')).toHaveAttribute('href', 'tel:+315550199');
  await expect(page.locator('astro-island')).toHaveCount(0);
  await expectAccessibleAtBothWidths(page);
});
