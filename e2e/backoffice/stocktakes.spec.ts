import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import {
  addPart,
  button,
  confirm,
  expectToast,
  NO_SAMPLES,
  openAs,
  openScreen,
  placeOrder,
  rows,
} from './steps.ts';

test.use(NO_SAMPLES);

test('a bin is counted by scanner and keyboard while a sale goes on, and the reports follow', async ({
  page,
  shop,
  expectError,
}) => {
  const owner = await shop.owner();
  const asOwner = (method, path, body) => shop.api(method, path, { token: owner.token, body });
  await asOwner('PUT', '/settings', { warehouse: true });
  const plug = await addPart(shop, owner, {
    name: 'Plug',
    sku: 'P1',
    bin: 'A-2',
    maxqty: 4,
    price: 5,
    cost: 2,
  });
  await addPart(shop, owner, { name: 'Fuse', bin: 'A-10', maxqty: 9, cost: 1 });

  await openAs(page, owner, '/admin/stocktakes');
  await button(page, 'Start a stocktake').click();
  await page.getByLabel('Bin').fill('a');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Scan a part')).toBeFocused();
  expectError(/404.*scans/);
  await page.keyboard.type('p1\nP1\nP1\nP2\n');
  await expect(page.getByText('No part has the barcode or SKU P2.')).toBeVisible();
  await page.getByLabel('Count of Fuse').fill('9');
  await page.keyboard.press('Enter');
  await expect(rows(page)).toContainText([/Plug.*1 missing/, /Fuse.*right/]);
  await expectAccessibleAtBothWidths(page);

  const { _id } = await placeOrder(shop, await shop.customer(), plug, 2);
  await asOwner('POST', `/order/${_id}/payments`, { method: 'offline' });
  await asOwner('POST', `/order/${_id}/collect`);
  await button(page, 'Review 1 difference').click();
  await expect(rows(page)).toHaveCount(1);
  await button(page, 'Apply').click();
  await confirm(page, 'Apply');
  await expectToast(page, 'Stocktake applied');
  expect((await asOwner('GET', `/parts/${plug}`)).onHand).toBe(1);

  await openScreen(page, 'Reports', 'Stock reports');
  await expect(rows(page)).toContainText([/Plug.*\$10\.00\$4\.00\$6\.0060%/]);
  await expectAccessibleAtBothWidths(page);
  await page.getByRole('link', { name: 'Stock value' }).click();
  await expect(page.getByText('$11.00 in 10 units of 2 parts')).toBeVisible();
});
