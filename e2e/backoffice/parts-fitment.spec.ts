import { shareShop } from '../support/share-shop.ts';
import { expect, expectAccessibleAtBothWidths, PHONE, test } from '../support/test.ts';
import { addPart, button, confirm, NO_SAMPLES, openAs, pick, savePart } from './steps.ts';

shareShop(NO_SAMPLES.shopEnv);

const box = (page, name) => page.getByRole('combobox', { name, exact: true });

test('fitment is typed, copied, found and changed on a phone', async ({ page, shop }) => {
  const owner = await shop.owner();
  const fitment = Array.from({ length: 300 }, (_, number) => ({
    make: 'Testmoto',
    model: `TM ${100 + number} R`,
    yearFrom: 2001,
    yearTo: 2004,
    note: '',
  }));
  await addPart(shop, owner, { name: 'Donor Test Part', sku: 'DON-1', hidden: true, fitment });
  const dialog = page.getByRole('dialog');
  const bikes = page.getByRole('list', { name: 'Bikes' }).getByRole('listitem');
  await openAs(page, owner, `/admin/parts/${await addPart(shop, owner)}`);

  await button(page, 'Add a bike').click();
  await pick(page, 'Make', 'test-m', 'Testmoto');
  await box(page, 'Model').fill('tm399');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['TM 399 R']);
  await box(page, 'Model').fill('Brand New 9');
  await dialog.getByLabel('First year').fill('2020');
  await dialog.getByLabel('Last year').fill('2019');
  await dialog.getByLabel('Note').fill('ABS only');
  await confirm(page, 'Add');
  await expect(dialog.getByText('Must not be before the first year')).toBeVisible();
  await expectAccessibleAtBothWidths(page);
  await page.setViewportSize(PHONE);
  await dialog.getByLabel('Last year').fill('');
  await confirm(page, 'Add');
  await expect(bikes).toHaveText([/Testmoto Brand New 9.*2020 onwards.*ABS only/]);

  // Copying twice lists nothing twice.
  for (const typed of ['don-1', 'donor test']) {
    await button(page, 'Copy from a part').click();
    await pick(page, 'Copy from', typed, /^Donor Test Part/);
    await confirm(page, 'Copy');
    await expect(dialog).toHaveCount(0);
    await expect(page.getByText('301 bikes listed')).toBeVisible();
  }
  await page.getByLabel('Find in this list').fill('tm100r');
  await page.getByRole('button', { name: 'Remove Testmoto TM 100 R' }).click();
  await page.getByLabel('Find in this list').fill('tm 101');
  await page.getByRole('button', { name: 'Change Testmoto TM 101 R' }).click();
  await dialog.getByLabel('First year').fill('');
  await confirm(page, 'Change');
  await expect(bikes).toHaveText([/TM 101 R.*Up to 2004/]);
  await page.getByLabel('Find in this list').fill('');
  await expect(bikes).toHaveCount(10);

  const typedRow = { make: 'Testmoto', model: 'Brand New 9', yearFrom: 2020, yearTo: null, note: 'ABS only' };
  expect(await savePart(page)).toEqual({
    fitment: [typedRow, { ...fitment[1], yearFrom: null }, ...fitment.slice(2)],
  });
});

test('a loop of replacements is refused, and each save sends only what changed', async ({
  page,
  shop,
  expectError,
}) => {
  const owner = await shop.owner();
  const id = await addPart(shop, owner, { name: 'Test Zephyr Filter' });
  await addPart(shop, owner, { name: 'Old Test Filter', sku: 'OLD-1', hidden: true, supersededBy: id });
  const newerId = await addPart(shop, owner, { name: 'Newer Test Filter' });
  await openAs(page, owner, `/admin/parts/${id}`);
  await page.getByLabel('OEM and other numbers').fill('15410-TST-D01\n---');
  await page.getByText('Sizes and colours').click();
  await page.getByLabel('Family', { exact: true }).fill('Test Filters');
  await page.getByLabel('Option', { exact: true }).fill('Black');
  await page.getByText('Superseded by another part').click();
  await pick(page, 'Superseded by', 'old test', /^Old Test Filter/);
  await button(page, 'Save changes').click();
  await expect(page.getByText('“---” must have a letter or a digit')).toBeVisible();
  await page.getByLabel('OEM and other numbers').fill('15410-TST-D01\n\n TF 204 ');
  expectError(/status of 409.*api\/parts/);
  await button(page, 'Save changes').click();
  await expect(page.getByRole('alert')).toContainText('would end up as its own replacement');
  await pick(page, 'Superseded by', 'newer test', /^Newer Test Filter/);

  const changes = {
    numbers: ['15410-TST-D01', 'TF 204'],
    supersededBy: newerId,
    family: 'Test Filters',
    optionLabel: 'Black',
  };
  expect(await savePart(page)).toEqual(changes);
  expect(await shop.api('GET', `/parts/${id}`, owner)).toMatchObject(changes);
  await page.reload();
  await expect(box(page, 'Superseded by')).toHaveValue('Newer Test Filter');
  await expect(page.getByText('It also replaces OLD-1.')).toBeVisible();
  await expectAccessibleAtBothWidths(page);
  await page.getByLabel('Description').fill('A finer mesh.');
  expect(await savePart(page)).toEqual({ description: 'A finer mesh.' });
  await box(page, 'Superseded by').fill('');
  await page.getByLabel('OEM and other numbers').fill('');
  await page.getByLabel('Universal').check();
  expect(await savePart(page)).toEqual({ supersededBy: null, numbers: [], universal: true });
});
