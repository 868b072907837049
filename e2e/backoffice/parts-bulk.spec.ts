import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { addPart, button, confirm, expectToast, NO_SAMPLES, openAs, rows } from './steps.ts';

test.use(NO_SAMPLES);

test('the owner reprices all that match after a preview, runs a sale, and hides a selection', async ({
  page,
  shop,
  expectError,
}) => {
  const owner = await shop.owner();
  for (let number = 10; number < 37; number++)
    await addPart(shop, owner, { name: `Bolt ${number}`, price: 10.1 });
  const washer = await addPart(shop, owner, { name: 'Bolt washer', price: 0.01, hidden: true });
  const cable = await addPart(shop, owner, { name: 'Test Cable', price: 20 });
  const stored = (id) => shop.api('GET', `/parts/${id}`, owner);
  const prices = async () => [...new Set((await shop.api('GET', '/parts')).map(({ price }) => price))];
  const dialog = page.getByRole('dialog');
  await openAs(page, owner, '/admin/parts');
  await page.getByLabel('Search', { exact: true }).fill('bolt');
  await expect(page.getByText('1-25 of 28')).toBeVisible();
  await rows(page).first().getByRole('checkbox').check();
  await button(page, 'Select all 28 parts that match').click();
  await expectAccessibleAtBothWidths(page);

  await button(page, 'Change prices').click();
  await dialog.getByLabel('Change (%)').fill('+5%');
  await confirm(page, 'Preview');
  await expect(dialog.getByRole('listitem').first()).toContainText('$10.10 → $10.61');
  await expect(dialog.getByRole('note')).toContainText(/1 skipped.*rounds to what it is.*Bolt washer/);
  await expectAccessibleAtBothWidths(page);
  expect(await prices()).toEqual([10.1, 20]);
  await addPart(shop, owner, { name: 'Bolt 37', price: 10.1 });
  expectError(/status of 409.*parts\/bulk/);
  await confirm(page, 'Change 27 parts');
  await expect(dialog.getByRole('alert')).toContainText('have changed since the preview');
  await confirm(page, 'Change 28 parts');
  await expect(dialog).toContainText(/28 parts changed.*1 skipped/);
  await confirm(page, 'Close');
  expect(await prices()).toEqual([10.61, 20]);
  expect(await stored(washer)).toMatchObject({ price: 0.01 });

  await page.getByLabel('Search', { exact: true }).fill('test cable');
  await expect(rows(page).first()).toContainText('Test Cable');
  await rows(page).first().getByRole('checkbox').check();
  await button(page, 'Set brand').click();
  await dialog.getByLabel('Brand').fill('Acme');
  await confirm(page, 'Preview');
  await confirm(page, 'Change 1 part');
  await expectToast(page, '1 part changed');
  await page.getByLabel('Search', { exact: true }).fill('');
  await expect(rows(page)).toHaveCount(25);
  await page.getByRole('combobox', { name: 'Brand' }).selectOption('Acme');
  await expect(rows(page)).toHaveText([/Test Cable/]);
  await rows(page).first().getByRole('checkbox').check();
  await button(page, 'Start a sale').click();
  await dialog.getByLabel('Off the list price (%)').fill('25%');
  await dialog.getByLabel('Last day').fill('2099-01-31');
  await confirm(page, 'Preview');
  await expect(dialog.getByRole('listitem')).toContainText('$20.00 → $15.00');
  await confirm(page, 'Change 1 part');
  await page.getByRole('link', { name: 'Test Cable' }).click();
  await expect(page.getByLabel('Last day')).toHaveValue('2099-01-31');
  await page.getByLabel('Sale price (USD)').fill('12');
  await expect(page.getByText('Customers see $12.00 with $15.00 crossed out')).toBeVisible();
  await page.getByText('Quantity prices', { exact: true }).click();
  await button(page, 'Add a quantity price').click();
  await page.getByLabel('From quantity').fill('5');
  await page.getByLabel('Price each (USD)').fill('20');
  await button(page, 'Save changes').click();
  await expect(page.getByText('Quantity prices must be below the list price')).toBeVisible();
  await page.getByLabel('Price each (USD)').fill('11');
  await button(page, 'Save changes').click();
  await expect(page.getByRole('region', { name: 'Price history' })).toContainText(
    /\$12.00.*\$15.00.*\$20.00$/,
  );
  expect(await stored(cable)).toMatchObject({ yourPrice: 12, breaks: [{ quantity: 5, price: 11 }] });
  await page.goBack();

  await rows(page).first().getByRole('checkbox').check();
  await button(page, 'Hide').click();
  await confirm(page, 'Change 1 part');
  await expect(rows(page).first()).toContainText('hidden');
  expect(await stored(cable)).toMatchObject({ brand: 'Acme', hidden: true });
  expect(await shop.api('GET', '/parts')).toHaveLength(28);
});
