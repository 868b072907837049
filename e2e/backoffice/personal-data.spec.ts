import { readFile } from 'node:fs/promises';
import { expect, expectAccessibleAtBothWidths, signIn, test } from '../support/test.ts';
import { addPart, button, confirm, expectToast, NO_SAMPLES, openAs, placeOrder } from './steps.ts';

test.use(NO_SAMPLES);

test('a customer downloads her data and asks to be erased, and the owner erases her', async ({
  page,
  shop,
}) => {
  const [rider, owner] = [await shop.customer(), await shop.owner()];
  const order = await placeOrder(shop, rider, await addPart(shop, owner), 1);

  await signIn(page, rider);
  await page.goto('/dashboard/myprofile');
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download my data').click()]);
  expect(JSON.parse(await readFile(await file.path(), 'utf8')).orders).toMatchObject([
    { number: order.number },
  ]);
  await button(page, 'Ask to be erased').click();
  await expect(page.getByRole('dialog')).toContainText(`Order ${order.number} is still open.`);
  await button(page, 'Send my request').click();
  await expect(button(page, 'Take back my request')).toBeVisible();

  await openAs(page, owner, '/admin');
  await page.getByRole('link', { name: /To erase, by/ }).click();
  await expect(button(page, 'Erase')).toBeDisabled();
  await expectAccessibleAtBothWidths(page);
  await shop.api('POST', `/order/${order._id}/cancel`, { token: owner.token });
  await page.reload();
  await button(page, 'Erase').click();
  await confirm(page, 'Erase for good');
  await expectToast(page, 'Customer erased');
  await page.getByLabel('E-mail address').fill(rider.email);
  await button(page, 'Look up').click();
  await expect(page.getByText('The shop holds nothing under this address.')).toBeVisible();
});
