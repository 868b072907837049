import { expect, expectAccessible, test } from '../support/test.ts';
import { addPart, button, confirm, expectToast, NO_SAMPLES, openAs, placeOrder } from './steps.ts';

test.use(NO_SAMPLES);

test('a purchase order is made in one click, and its count outlasts a reload and a lost answer', async ({
  page,
  shop,
  expectError,
}) => {
  const owner = await shop.owner();
  const post = (path, body) => shop.api('POST', path, { ...owner, body });
  const { insertedId: supplierId } = await post('/suppliers', {
    name: 'Sample Wholesale',
    email: 'orders@example.com',
  });
  const supplies = [{ supplierId, sku: 'W-77', cost: 4 }];
  const partId = await addPart(shop, owner, { maxqty: 0, backorder: true, sku: 'CAB', bin: 'A-1', supplies });
  await addPart(shop, owner, { name: 'Test Lever', maxqty: 0, reorderAt: 0, reorderTo: 2 });
  const order = await placeOrder(shop, owner, partId, 2);
  await post(`/order/${order._id}/payments`, { method: 'offline' });

  await openAs(page, owner, '/admin/to-order');
  await expect(page.getByRole('region', { name: 'Sample Wholesale' })).toContainText('2 awaited for #1001');
  await page.getByLabel('Quantity of Test Cable').fill('5');
  await button(page, 'Choose the supplier of Test Lever').click();
  await page.getByRole('menuitem', { name: 'Sample Wholesale' }).click();
  await button(page, 'Order and send').click();
  await expectToast(page, 'PO-00001');
  await expect(page.getByRole('note')).toContainText('Download the PDF');
  await page.goBack();
  await expect(page.getByText('Nothing to order')).toBeVisible();

  await page.goto('/admin/receipts/create?purchase=1');
  await expect(page.getByLabel('Barcode, SKU')).toBeFocused();
  await page.keyboard.type('cab\n2*w77\nNOPE\n');
  await expect(page.getByText('NOPE is not on this order')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByLabel('Received of Test Cable')).toHaveValue('3');

  expectError(/ERR_FAILED/);
  await page.route('**/api/purchase-orders/1/receipts', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await page.keyboard.press('Enter');
  await expect(button(page, 'Receive 3 units')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'For customers' })).toContainText('2 for #1001');
  await expect(page.getByRole('region', { name: 'For the shelf' })).toContainText('1 to bin A-1');

  await button(page, 'Cancel the rest of Test Lever').click();
  await confirm(page, 'Cancel 2 units');
  await expect(page.getByRole('region', { name: 'Still to come' })).not.toContainText('Test Lever');

  await page.getByRole('link', { name: 'Open PO-00001' }).click();
  await page.getByRole('link', { name: 'Receive PO-00001' }).click();
  await button(page, 'Receive all as ordered').click();
  await expect(page.getByRole('heading', { name: '2 units received' })).toBeVisible();
  expect(await shop.api('GET', `/parts/${partId}`, owner)).toMatchObject({ onHand: 5, reserved: 2 });
});
