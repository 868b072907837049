import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { openShop, parcelOrder } from './order-steps.ts';
import { button, confirm, expectToast, fact, NO_SAMPLES, openAs, openScreen, rows } from './steps.ts';

test.use(NO_SAMPLES);

test('a parcel gets another address, is paid and shipped, and has its typos corrected', async ({
  page,
  shop,
}) => {
  const { owner, cable, lever } = await openShop(shop);
  const order = await parcelOrder(shop, owner, { [cable]: 3, [lever]: 1 });
  const dialog = page.getByRole('dialog');
  await openAs(page, owner, `/admin/orders/${order._id}`);
  await button(page, 'Change delivery').click();
  await dialog.getByLabel('Collection or delivery').selectOption('Collection');
  await expect(fact(page, 'New total')).toHaveText('€94.00');
  await dialog.getByLabel('Collection or delivery').selectOption('Parcel');
  await dialog.getByLabel('Street address').fill('3 Test Lane');
  await expectAccessibleAtBothWidths(page);
  await confirm(page, 'Save delivery');
  await expectToast(page, 'Delivery changed');
  await button(page, 'Record payment').click();
  await confirm(page, 'Record payment');
  await expectToast(page, 'Payment recorded');
  await expect(button(page, 'Change delivery')).toHaveCount(0);

  await openScreen(page, 'Home');
  await expect(page.getByRole('note')).toContainText('Mail is only going to files');
  await page.getByRole('link', { name: /\d Low stock/ }).click();
  await expect(rows(page).filter({ hasText: 'Test Cable' })).toContainText('none left');
  await expectAccessibleAtBothWidths(page);
  await page.goBack();
  await page.getByRole('link', { name: '1 To pack' }).click();
  await page.getByRole('link', { name: `#${order.number}` }).click();
  await button(page, 'Ship').click();
  await dialog.getByLabel('Tracking number').fill('3S 123');
  await expectAccessibleAtBothWidths(page);
  await confirm(page, 'Mark shipped');
  await expectToast(page, 'Order marked shipped');
  await expect(page.getByRole('link', { name: '3S 123' })).toHaveAttribute(
    'href',
    'https://example.com/track/3S%20123',
  );

  for (const [what, label, text] of [
    ['address', 'Street address', '4 Test Lane'],
    ['phone', 'Phone', '555 0101'],
    ['tracking', 'Tracking number', '3S124'],
  ]) {
    await button(page, `Correct ${what}`).click();
    await dialog.getByRole('textbox', { name: label }).fill(text);
    await confirm(page, `Save ${what}`);
    await expect(page.getByRole('region', { name: 'History' })).toContainText(text);
  }
  await expect(page.getByRole('link', { name: '3S124' })).toHaveAttribute('href', /track\/3S124$/);
});
