import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { addPart, button, NO_SAMPLES, openAs, savePart } from './steps.ts';

test.use(NO_SAMPLES);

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
  await page.getByText('Sizes and colours').click();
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
