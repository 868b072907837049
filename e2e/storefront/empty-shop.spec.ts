import { shareShop } from '../support/share-shop.ts';
import { expect, expectAccessible, test } from '../support/test.ts';
import { button, link, region } from './helpers.ts';

shareShop({ SAMPLE_DATA: 'false' });

test('the home page copes with lists that fail, and with empty ones', async ({ page, expectError }) => {
  expectError(/ERR_FAILED|The reviews could not be loaded/);
  await page.route(/\/api\/(parts|review)/, (route) => route.abort());
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('The parts could not be loaded');
  await expect(region(page, 'Reviews')).toHaveText('Reviews');
  await expectAccessible(page);
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await expect(page.getByText('The shelves are being stocked')).toBeVisible();
});

test("the home page takes the owner's figures and links", async ({ page, shop }) => {
  const owner = await shop.owner();
  const { figures, socialLinks } = await shop.api('GET', '/settings');
  figures[0] = { label: 'Bikes served', value: '312', trend: 'up', change: '12 (4%)' };
  socialLinks.youtube = 'https://example.com/channel';
  await shop.api('PUT', '/settings', { token: owner.token, body: { figures, socialLinks } });

  await page.goto('/');
  await expect(region(page, 'Business Summary')).toContainText(/Bikes served\s*312/);
  await expect(link(page, 'YouTube')).toHaveAttribute('href', 'https://example.com/channel');
  await expect(page.getByText('No reviews yet')).toBeVisible();
});
