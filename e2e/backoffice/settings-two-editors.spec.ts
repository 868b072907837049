import { expect, test } from '../support/test.ts';
import { button, comeBack, expectToast, NO_SAMPLES, openAs } from './steps.ts';

test.use(NO_SAMPLES);

test('a typed tax rate stays with its country when another admin removes a row', async ({ page, shop }) => {
  const owner = await shop.owner();
  const ratesOf = (rates) => Object.entries(rates).map(([country, rate]) => ({ country, region: '', rate }));
  const store = (rates) =>
    shop.api('PUT', '/settings', { token: owner.token, body: { taxRates: ratesOf(rates) } });
  await store({ NL: 21, DE: 19, FR: 20 });
  await openAs(page, owner, '/admin/settings/tax');
  await page.getByLabel('Rate (%)').nth(1).fill('7');

  await store({ DE: 19, FR: 20 });
  await Promise.all([page.waitForResponse('**/api/settings'), comeBack(page)]);
  await button(page, 'Save settings').click();
  await expect(page.getByText('Someone else has changed these settings')).toBeVisible();
  await button(page, 'Save settings').click();
  await expectToast(page, 'Settings saved');

  expect((await shop.api('GET', '/settings')).taxRates).toEqual(ratesOf({ NL: 21, DE: 7, FR: 20 }));
  await expect(page.getByLabel('Rate (%)').nth(1)).toHaveValue('7');
  await expect(page.getByText('Unsaved changes')).toHaveCount(0);
});
