import { expect, expectAccessible, PHONE, test } from '../support/test.ts';
import { NO_SAMPLES, openAs } from './steps.ts';

test.use(NO_SAMPLES);

test('a developer goes from the settings to one call of the reference, by keyboard on a phone', async ({
  page,
  shop,
}) => {
  await page.setViewportSize(PHONE);
  await openAs(page, await shop.owner(), '/admin/settings/connections');
  await page.goto(await page.getByRole('link', { name: 'API reference' }).getAttribute('href'));
  await expect(page.getByRole('heading', { name: 'Keys', exact: true })).toBeVisible();
  expect(await page.evaluate(async () => (await document.fonts.load('1rem Barlow')).length)).toBe(1);

  await page.getByRole('searchbox', { name: 'Find a call' }).fill('ready units');
  await page.keyboard.press('Enter');
  await page.getByRole('link', { name: /Ship or hand over/ }).press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Ship or hand over');
  await expect(page.getByText('lineId', { exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.getByText('Inside lines').press('Enter');
  await expect(page.getByText('lineId', { exact: true })).toBeHidden();
});
