import { expect, expectAccessible, test } from '../support/test.ts';
import { button, region } from './helpers.ts';

test.use({ shopEnv: { SAMPLE_DATA: 'false' } });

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
  await page.reload();
  await expect(page.getByText('No reviews yet')).toBeVisible();
  await expect(page.getByText('The shelves are being stocked')).toBeVisible();
  await expect(page.getByRole('form', { name: 'Choose your bike' })).toBeHidden();
});
