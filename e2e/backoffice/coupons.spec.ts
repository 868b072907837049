import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { field } from './settings-steps.ts';
import { addPart, button, expectToast, fact, NO_SAMPLES, openAs, openScreen, pick, rows } from './steps.ts';

test.use(NO_SAMPLES);

test('a coupon is made, used at the counter, and changed', async ({ page, shop }) => {
  const owner = await shop.owner();
  await addPart(shop, owner, { price: 50, category: 'Controls > Cables' });
  await openAs(page, owner, '/admin/coupons/create');
  await button(page, 'Add coupon').click();
  for (const message of ['Code is Required', 'Percentage is Required'])
    await expect(page.getByText(message)).toBeVisible();
  await field(page, 'Code').fill('Ride10');
  await field(page, 'Percentage').fill('10');
  await field(page, 'Uses in all').fill('1');
  await pick(page, 'Categories', 'Cab', 'Controls > Cables');
  await button(page, 'Add coupon').click();
  await expectToast(page, 'Coupon added');
  await expect(rows(page)).toContainText(['10% off selected parts']);

  await openScreen(page, 'Orders');
  await page.getByRole('link', { name: 'New order' }).click();
  await pick(page, 'Add a part', 'Test Cable');
  await field(page, 'Name').fill('Walk-in');
  await page.getByLabel('Coupon').fill('ride1');
  await page.getByLabel('Coupon').press('Enter');
  await expect(page.getByText('That code is not known')).toBeVisible();
  await page.getByLabel('Coupon').fill('ride10');
  await button(page, 'Place order').click();
  await expectToast(page, 'Order placed');
  await expect(fact(page, 'Coupon Ride10')).toHaveText('-$5.00');
  await expect(fact(page, 'Total')).toHaveText('$45.00');

  await openScreen(page, 'Coupons');
  await expect(rows(page)).toContainText([/used up.*1 of 1/]);
  await page.getByRole('link', { name: 'Ride10' }).click();
  await expect(page.getByRole('link', { name: '#1001 · Walk-in' })).toBeVisible();
  await page.getByLabel('An amount off').check();
  await field(page, 'Amount (USD)').fill('7.50');
  await field(page, 'Uses in all').clear();
  await button(page, 'Save changes').click();
  await expectToast(page, 'Coupon saved');
  await button(page, 'Switch off Ride10').click();
  await expectToast(page, 'Coupon switched off');
  await expectAccessibleAtBothWidths(page);
  expect(await shop.api('GET', '/coupons', owner)).toMatchObject([
    { percent: null, amount: 7.5, uses: null, active: false, categories: ['Controls > Cables'] },
  ]);
});
