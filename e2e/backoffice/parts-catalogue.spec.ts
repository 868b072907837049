import { expect, expectAccessibleAtBothWidths, PHONE, test } from '../support/test.ts';
import {
  addPart,
  button,
  confirm,
  expectToast,
  fact,
  NO_SAMPLES,
  openAs,
  openScreen,
  pick,
  placeOrder,
  rows,
  savePart,
} from './steps.ts';

test.use(NO_SAMPLES);

test('the owner keeps fitment, numbers and stock, and acts on a missed search', async ({
  page,
  shop,
  expectError,
}) => {
  const owner = await shop.owner();
  const fitment = Array.from({ length: 300 }, (_, number) => ({
    make: 'Testmoto',
    model: `TM ${100 + number} R`,
    yearFrom: 2001,
    yearTo: 2004,
    note: '',
  }));
  const id = await addPart(shop, owner, { name: 'Test Zephyr Filter', maxqty: 30 });
  const oldDetails = { name: 'Old Test Filter', sku: 'OLD-1', hidden: true, fitment, supersededBy: id };
  await addPart(shop, owner, oldDetails);
  const newerId = await addPart(shop, owner, { name: 'Newer Test Filter', description: 'Zephyr style.' });
  const dialog = page.getByRole('dialog');
  const bikes = page.getByRole('list', { name: 'Bikes' }).getByRole('listitem');
  const history = page.getByRole('region', { name: 'Stock history' });
  const box = (name) => page.getByRole('combobox', { name, exact: true });
  await test.step('a search ranks by relevance until a sort is chosen', async () => {
    await openAs(page, owner, '/admin/parts');
    await page.getByLabel('Search', { exact: true }).fill('zephyr');
    await expect(rows(page)).toHaveText([/Test Zephyr/, /Newer Test/]);
    await page.getByRole('button', { name: 'Sort by part' }).click();
    await expect(rows(page)).toHaveText([/Newer Test/, /Test Zephyr/]);
    await button(page, 'Best match first').click();
    await expect(rows(page)).toHaveText([/Test Zephyr/, /Newer Test/]);
    await page.getByRole('link', { name: 'Test Zephyr Filter' }).click();
    const inShop = page.getByRole('link', { name: 'View in the shop' });
    await expect(inShop).toHaveAttribute('href', '/parts/test-zephyr-filter');
  });

  const typedRow = { make: 'Testmoto', model: 'Brand New 9', yearFrom: 2020, yearTo: null, note: 'ABS only' };
  await test.step('fitment is typed, copied, found and changed on a phone', async () => {
    await button(page, 'Add a bike').click();
    await pick(page, 'Make', 'test-m', 'Testmoto');
    await box('Model').fill('tm399');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['TM 399 R']);
    await box('Model').fill('Brand New 9');
    await dialog.getByLabel('First year').fill('2020');
    await dialog.getByLabel('Last year').fill('2019');
    await dialog.getByLabel('Note').fill('ABS only');
    await confirm(page, 'Add');
    await expect(dialog.getByRole('alert')).toHaveText('The last year must not be before the first.');
    await expectAccessibleAtBothWidths(page);
    const desk = page.viewportSize();
    await page.setViewportSize(PHONE);
    await dialog.getByLabel('Last year').fill('');
    await confirm(page, 'Add');
    await expect(bikes).toHaveText([/Testmoto Brand New 9.*2020 onwards.*ABS only/]);

    // Copying twice lists nothing twice.
    for (const typed of ['old-1', 'old test']) {
      await button(page, 'Copy from a part').click();
      await pick(page, 'Copy from', typed, /^Old Test Filter/);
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
    await page.setViewportSize(desk);
  });

  await test.step('a loop is refused and loses nothing', async () => {
    await page.getByLabel('OEM and other numbers').fill('15410-TST-D01\n---');
    await page.getByLabel('Family', { exact: true }).fill('Test Filters');
    await page.getByLabel('Option', { exact: true }).fill('Black');
    await pick(page, 'Superseded by', 'old test', /^Old Test Filter/);
    await button(page, 'Save changes').click();
    await expect(page.getByText('“---” needs a letter or a digit')).toBeVisible();
    await page.getByLabel('OEM and other numbers').fill('15410-TST-D01\n\n TF 204 ');
    expectError(/status of 409.*api\/parts/);
    await button(page, 'Save changes').click();
    await expect(page.getByRole('alert')).toContainText('would end up as its own replacement');
    await pick(page, 'Superseded by', 'newer test', /^Newer Test Filter/);
  });

  await test.step('stock is adjusted with a reason, and the unsaved edits stay', async () => {
    const rider = await shop.customer();
    const orders = [];
    while (orders.length < 8) orders.push(await placeOrder(shop, rider, id, 1));
    async function adjust(kind, units, reason) {
      await button(page, 'Adjust stock').click();
      await dialog.getByRole('radio', { name: kind }).check();
      await dialog.getByLabel('Units', { exact: true }).fill(units);
      await dialog.getByLabel('Reason').fill(reason);
      await confirm(page, 'Adjust');
    }
    await adjust(/^Add/, '5', '');
    await expect(dialog.getByText('Reason is Required')).toBeVisible();
    await expect(dialog.getByText('The shelf holds 30, and will hold 35.')).toBeVisible();
    await expectAccessibleAtBothWidths(page);
    await dialog.getByLabel('Reason').fill('Delivery');
    await confirm(page, 'Adjust');
    await expectToast(page, 'The shelf now holds 35');
    await adjust(/^Take off/, '2', 'Dented');
    await expectToast(page, 'The shelf now holds 33');
    await adjust(/^Counted total/, '6', 'Year-end count');
    await expectToast(page, 'The shelf now holds 6');
    await expect(fact(page, 'Available quantity')).toHaveText('0');
    await expect(page.getByText('Open orders need 2 more than the shelf holds.')).toBeVisible();

    const lines = history.getByRole('list').first().getByRole('listitem');
    await expect(lines.first()).toHaveText(new RegExp(`Stocktake.*Year-end count.*${owner.name}.*−27 on`));
    await expect(lines.nth(1)).toHaveText(/Adjustment.*Dented.*−2 on the shelf/);
    await button(history, 'Go to next page').click();
    await expect(lines).toHaveText([/Ordered.*Test Rider 1.*\+1 reserved/, /Opening stock.*\+30/]);
    const orderLink = history.getByRole('link', { name: `#${orders[0].number}` });
    await expect(orderLink).toHaveAttribute('href', `/admin/orders/${orders[0]._id}`);
  });

  await test.step('each save sends what changed and nothing else', async () => {
    const changes = {
      numbers: ['15410-TST-D01', 'TF 204'],
      fitment: [typedRow, { ...fitment[1], yearFrom: null }, ...fitment.slice(2)],
      supersededBy: newerId,
      family: 'Test Filters',
      optionLabel: 'Black',
    };
    expect(await savePart(page)).toEqual(changes);
    expect(await shop.api('GET', `/parts/${id}`, owner)).toMatchObject({ ...changes, onHand: 6 });
    await page.reload();
    await expect(box('Superseded by')).toHaveValue('Newer Test Filter');
    await expect(page.getByText('It also replaces OLD-1.')).toBeVisible();
    await expectAccessibleAtBothWidths(page);
    await page.getByLabel('Description').fill('A finer mesh.');
    expect(await savePart(page)).toEqual({ description: 'A finer mesh.' });
    await box('Superseded by').fill('');
    await page.getByLabel('OEM and other numbers').fill('');
    await page.getByLabel('Universal').check();
    expect(await savePart(page)).toEqual({ supersededBy: null, numbers: [], universal: true });
  });

  await test.step('missed searches are sorted, acted on and dismissed', async () => {
    for (const q of ['sidecar "wheel" & 100%', 'sidecar "wheel" & 100%', 'flux capacitor']) {
      await shop.api(
        'GET',
        `/search?${new URLSearchParams({ submitted: 'true', filter: JSON.stringify({ q }) })}`,
      );
    }
    await page.getByRole('link', { name: 'Missed searches' }).click();
    await expect(rows(page)).toHaveText([/sidecar/, /flux/]);
    await expect(rows(page).first().getByRole('cell').nth(1)).toHaveText('2');
    await expectAccessibleAtBothWidths(page);
    await page.getByRole('button', { name: 'Sort by searched for' }).click();
    await expect(rows(page)).toHaveText([/flux/, /sidecar/]);
    await button(page, 'Dismiss flux capacitor').click();
    await expectToast(page, 'Search dismissed');
    await page.getByRole('link', { name: 'Add a part for sidecar' }).click();
    await expect(page.getByLabel('Name')).toHaveValue('sidecar "wheel" & 100%');
    await openScreen(page, 'Missed searches');
    await confirm(page, 'Leave');
    await expect(rows(page)).toHaveText([/sidecar/]);
  });
});

test('two admins edit one part, and the second is told and loses nothing', async ({
  page,
  shop,
  expectError,
}) => {
  expectError(/status of 409.*api\/parts/);
  const owner = await shop.owner();
  const row = (model) => ({ make: 'Testmoto', model, yearFrom: null, yearTo: null, note: '' });
  const id = await addPart(shop, owner, { fitment: [row('One'), row('Two')], maxqty: 1 });
  const other = (body) => shop.api('PUT', `/parts/${id}`, { token: owner.token, body });
  const stored = () => shop.api('GET', `/parts/${id}`, owner);
  const alert = page.getByRole('alert').filter({ hasText: 'Not saved yet' });
  await openAs(page, owner, `/admin/parts/${id}`);
  await expect(page.getByText('The shop keeps the last one back.')).toBeVisible();

  await page.getByRole('button', { name: 'Remove Testmoto One' }).click();
  await page.getByLabel('Family', { exact: true }).fill('Mine');
  const theirs = { fitment: [row('One'), row('Two'), row('Three')], family: 'Theirs', brand: 'Acme' };
  await other(theirs);
  await button(page, 'Save changes').click();
  await expect(alert).toContainText('Fitment: they added “Testmoto Three, All years”');
  await expect(alert).toContainText('Family: they changed it to “Theirs”');
  await expect(page.getByRole('list', { name: 'Bikes' }).getByRole('listitem')).toHaveText([/Two/, /Three/]);
  await expectAccessibleAtBothWidths(page);
  expect(await stored()).toMatchObject(theirs);
  await savePart(page);
  expect(await stored()).toMatchObject({
    fitment: [row('Two'), row('Three')],
    family: 'Mine',
    brand: 'Acme',
  });

  await test.step('a change to another field does not stop her', async () => {
    await page.getByLabel('Family', { exact: true }).fill('Mine again');
    await other({ brand: 'Zenith' });
    await button(page, 'Save changes').click();
    await expect.poll(stored).toMatchObject({ family: 'Mine again', brand: 'Zenith' });
    await expect(page.getByText('Unsaved changes')).toHaveCount(0);
  });

  await test.step('a refresh while she types does not hide the other change', async () => {
    await page.getByLabel('OEM and other numbers').fill('MINE-1');
    await other({ numbers: ['THEIRS-1'], brand: 'Nadir' });
    await page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
    await expect(page.getByLabel('Brand')).toHaveValue('Nadir');
    await button(page, 'Save changes').click();
    await expect(alert).toContainText('Part numbers: they added “THEIRS-1”');
    await expect(page.getByLabel('OEM and other numbers')).toHaveValue('MINE-1\nTHEIRS-1');
  });
});
