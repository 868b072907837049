import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { addPart, button, choose, expectToast, NO_SAMPLES, openAs, rows, savePart } from './steps.ts';

test.use(NO_SAMPLES);

const LIST = [
  'Part No;Description;Trade price;Stock',
  'CC-1;Cable;10,00;>10',
  'FB-2;Test Fork Brace;20,00;yes',
];

test("the owner adds a supplier, imports its list at her markup, and keeps a later list's cost", async ({
  page,
  shop,
  expectError,
}) => {
  const owner = await shop.owner();
  const call = (method, path, body) => shop.api(method, path, { token: owner.token, body });
  await addPart(shop, owner, { sku: 'CC-1' });
  await openAs(page, owner, '/admin/suppliers/create');
  await page.getByLabel('Name', { exact: true }).fill('Test Wholesale');
  await page.getByLabel('Add to their cost (%)').fill('50');
  await page.getByLabel('Round up to end in').fill('0.99');
  await expect(page.getByText('A cost of $20.00 gives a price of $30.99.')).toBeVisible();
  await button(page, 'Add supplier').click();
  await expectToast(page, 'Supplier added');

  const buffer = Buffer.from(LIST.join('\r\n'));
  await page
    .getByLabel('Choose or drop a file')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
  await expect(rows(page)).toContainText(/cost \$10\.00, stock 11.*Price: \$19\.99 → \$15\.99/);
  await page.getByRole('checkbox', { name: 'Add the other rows as new parts' }).click();
  await expect(page.getByText('Applying brings 1 new part and 1 changed row')).toBeVisible();
  await button(page, 'Apply import').click();
  await page.getByRole('link', { name: 'See the parts' }).click();
  await expect(rows(page).filter({ hasText: 'Test Fork Brace' })).toContainText(/special order.*\$30\.99/);
  expect(await call('GET', '/parts/1')).toMatchObject({ price: 15.99, onHand: 10, cost: null });

  await button(page, 'Add filter').click();
  await expect(page.getByRole('menuitemcheckbox')).toHaveText(['Supplier']);
  await page.getByRole('menuitemcheckbox').click();
  await choose(page, 'Supplier', 'Test Wholesale');
  await expect(page).toHaveURL(/supplierId%22%3A%221/);

  await page.getByRole('link', { name: 'Test Cable' }).click();
  await page.getByLabel('Their number').fill('CC-1A');
  await page.getByLabel('Bin', { exact: true }).fill('A-1');
  await call('PUT', '/parts/1', { supplies: [{ supplierId: '1', sku: 'CC-1', cost: 12, stock: 11 }] });
  expectError(/409/);
  await button(page, 'Save changes').click();
  await expect(page.getByLabel('Their cost (USD)')).toHaveValue('12.00');
  await expectAccessibleAtBothWidths(page);
  expect(await savePart(page)).toEqual({
    bin: 'A-1',
    supplies: [{ supplierId: '1', sku: 'CC-1A', cost: 12, stock: 11 }],
  });
});
