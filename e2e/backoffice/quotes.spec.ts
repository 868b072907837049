import { mailTo } from '../support/mail.ts';
import { expect, expectAccessible, test } from '../support/test.ts';
import { addPart, button, expectToast, NO_SAMPLES, openAs } from './steps.ts';

test.use(NO_SAMPLES);

test('a quote from the counter is mailed, and a rider without an account orders it at its price', async ({
  page,
  shop,
}) => {
  const owner = await shop.owner();
  const partId = await addPart(shop, owner, { sku: 'CAB-1', price: 20 });

  await openAs(page, owner, '/admin/orders/create');
  await page.getByRole('combobox', { name: 'Add a part' }).pressSequentially('CAB-1\n');
  await button(page, 'Make a quote').click();
  await expect(page.getByRole('heading', { name: 'New quote' })).toBeVisible();
  await page.getByLabel('Name', { exact: true }).fill('Test Rider');
  await page.getByLabel('E-mail (optional)').fill('rider@example.com');
  await button(page, 'Make the quote').click();
  await expectToast(page, 'Quote made and written to a file');
  await expect(page.getByRole('heading', { name: 'Quote Q-00001' })).toBeVisible();

  await shop.api('PUT', `/parts/${partId}`, { ...owner, body: { price: 35 } });
  const { text } = await mailTo(shop, 'rider@example.com', 'Quote Q-00001');
  await page.evaluate(() => localStorage.clear());
  await page.goto(/http\S+\/quote\?\S+/.exec(text)[0]);
  await expect(page.getByRole('article', { name: 'Quote Q-00001' })).toContainText('1 × $20.00');
  await expectAccessible(page);
  await button(page, 'Order with obligation to pay').dblclick();
  await expect(page.getByText('Please pay $20.00 for order #1001.')).toBeVisible();
});
