import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { openShop, parcelOrder } from './order-steps.ts';
import { button, confirm, expectToast, NO_SAMPLES, openAs, rows } from './steps.ts';

test.use(NO_SAMPLES);

test('staff mark many orders paid, print their slips and ship them', async ({ page, shop }) => {
  const { owner, lever } = await openShop(shop);
  const clerk = await shop.customer();
  await shop.api('PUT', `/user/role/${clerk.email}`, { token: owner.token, body: { role: 'staff' } });
  const place = (details) => parcelOrder(shop, owner, { [lever]: 1 }, details);
  const [, , changed] = [await place(), await place(), await place()];
  await place({ delivery: undefined, payment: 'paid' });
  const dialog = page.getByRole('dialog');
  const states = async () =>
    (await shop.api('GET', '/order', owner))
      .reverse()
      .map((order) => `${order.paymentStatus} ${order.fulfilmentStatus}`);

  await openAs(page, clerk, '/admin/orders');
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await expect(page.getByRole('button', { name: /^Delete/ })).toHaveCount(0);
  await button(page, 'Mark paid').click();
  await expect(dialog).toContainText('This records €165.00');
  await expect(dialog.getByRole('note')).toContainText(/1 skipped.*unpaid order can be paid.*Order 1004/);
  // An order whose total has changed since the preview is left alone.
  await shop.api('PUT', `/order/${changed._id}/delivery`, {
    token: owner.token,
    body: { method: 'collection' },
  });
  await confirm(page, 'Mark 3 orders paid');
  await expect(dialog).toContainText(/2 orders marked paid.*Its total is not one that was shown.*Order 1003/);
  await confirm(page, 'Close');

  await button(page, 'To pack 3').click();
  await expect(rows(page)).toHaveCount(3);
  await page.getByRole('checkbox', { name: 'Select all' }).check();
  await button(page, 'Print packing slips').click();
  await expect(dialog.getByRole('article')).toContainText(['#1001', '#1002', '#1004']);
  await expectAccessibleAtBothWidths(page);
  const pages = (await page.pdf()).toString('latin1').match(/\/Type \/Page\b/g);
  expect(pages).toHaveLength(3);
  await confirm(page, 'Close');

  await button(page, 'Ship').click();
  await expect(dialog.getByRole('note')).toContainText(/It is for collection.*Order 1004/);
  await confirm(page, 'Ship 2 orders');
  await expectToast(page, '2 orders marked shipped');
  await expect(rows(page)).toHaveText([/#1004/]);
  expect(await states()).toEqual(['paid shipped', 'paid shipped', 'unpaid open', 'paid open']);
});
