import { readFileSync } from 'node:fs';
import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { addPart, button, NO_SAMPLES, openAs, rows } from './steps.ts';

const LIST = [
  'Spring list;;;;',
  'Part No;Description;Price A;Price B;Label',
  'CC-1;Test Cable;9,00;21,50;Acme',
  '0017;Test Brake Hose;500,00;1.299,00;Acme',
  'BAD-1;Test Lever;4,00;on request;Acme',
].join('\r\n');

function choose(page, name, buffer) {
  return page
    .getByLabel('Choose or drop a file')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

test.use(NO_SAMPLES);

test("the owner imports a supplier's list, and her export changes nothing", async ({ page, shop }) => {
  test.slow();
  const owner = await shop.owner();
  await openAs(page, owner, '/admin/import');
  await addPart(shop, owner, { sku: 'CC-1' });
  const tab = (name) => page.getByRole('tab', { name });
  await expect(page.getByRole('heading', { name: 'Import a file' })).toBeVisible();
  await expectAccessibleAtBothWidths(page);

  await choose(page, 'manual.csv', Buffer.from('%PDF-1.7'));
  await expect(page.getByText('This is not a CSV')).toBeVisible();
  await page.getByRole('link', { name: 'Choose another file' }).click();

  await choose(page, 'spring.csv', Buffer.from(LIST));
  await page.getByRole('radio', { name: 'Price B: 21,50' }).check();
  await expectAccessibleAtBothWidths(page);
  await button(page, 'Continue').click();
  await page.getByLabel('Starting quantity').fill('5');
  await button(page, 'Continue').click();

  await expect(rows(page)).toContainText('Price: $19.99 → $21.50');
  await page.getByRole('combobox', { name: 'Column Label' }).click();
  await page.getByRole('option', { name: 'Brand' }).click();
  await expect(rows(page)).toContainText('Brand: + Acme');
  await expectAccessibleAtBothWidths(page);
  await tab('1 New').click();
  await expect(rows(page)).toContainText(/Test Brake Hose 0017.*\$1,299\.00/);
  await tab('1 Refused').click();
  await expect(rows(page)).toContainText('Price B: "on request" is not a number.');
  expect(String(await download(page, 'Download refused rows'))).toContain('BAD-1,Test Lever');
  expect(await shop.api('GET', '/parts')).toHaveLength(1);

  await button(page, 'Apply import').click();
  await expect(page.getByRole('heading', { name: 'The import is done' })).toBeVisible();
  expect((await shop.api('GET', '/parts')).toSorted((a, b) => a.price - b.price)).toMatchObject([
    { sku: 'CC-1', price: 21.5, maxqty: 10, brand: 'Acme' },
    { sku: '0017', price: 1299, maxqty: 5, brand: 'Acme' },
  ]);

  await page.getByRole('link', { name: 'Import another file' }).click();
  await choose(page, 'summer.csv', Buffer.from(LIST));
  await expect(page.getByText('Your choices for the last file like this are used.')).toBeVisible();
  await expect(tab('2 Unchanged')).toBeVisible();

  await page.getByRole('link', { name: 'Import another file' }).click();
  await choose(
    page,
    'names.csv',
    Buffer.from('SKU;Description;Price\nCC-1;Ölfilter für Zündung;21,50', 'latin1'),
  );
  await expect(page.getByText('Line 2: CC-1;Ölfilter für Zündung;21,50')).toBeVisible();
  await page.getByRole('combobox', { name: 'Encoding' }).click();
  await page.getByRole('option', { name: /^Cyrillic/ }).click();
  await expect(rows(page)).toContainText('Цlfilter fьr Zьndung');
  await page.getByRole('combobox', { name: 'Column Description' }).click();
  await page.getByRole('option', { name: 'Not imported' }).click();
  await expect(tab('1 Unchanged')).toBeVisible();
  await button(page, 'Remember my choices').click();
  await expect(page.getByRole('heading', { name: 'The import is done' })).toBeVisible();

  await page.getByRole('link', { name: 'Import another file' }).click();
  await choose(page, 'catalogue.xlsx', await download(page, 'Whole catalogue (.xlsx)'));
  await expect(page.getByText('The shop already matches this file.')).toBeVisible();
});
