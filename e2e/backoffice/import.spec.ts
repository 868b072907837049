import { readFileSync } from 'node:fs';
import { shareShop } from '../support/share-shop.ts';
import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { addPart, button, choose, NO_SAMPLES, openAs, rows } from './steps.ts';

const LIST = [
  'Spring list;;;;',
  'Part No;Description;Price A;Price B;Label;Was',
  'CC-1;Test Cable;9,00;21,50;Acme;',
  '0017;Test Brake Hose;500,00;1.299,00;Acme;1.499,00',
  'BAD-1;Test Lever;4,00;on request;Acme;',
].join('\r\n');

function upload(page, name, buffer) {
  return page
    .getByLabel('Choose or drop a file')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

function tab(page, name) {
  return button(page.getByRole('group', { name: 'Rows of the file' }), name);
}

shareShop(NO_SAMPLES.shopEnv, async (shop) => {
  const owner = await shop.owner();
  await addPart(shop, owner, { sku: 'CC-1' });
  await addPart(shop, owner, { sku: 'OF-1', name: 'Test Filter' });
});

test.beforeEach(async ({ page, shop }) => openAs(page, await shop.owner(), '/admin/import'));

test("the owner imports a supplier's list, and the next one needs no answers", async ({ page, shop }) => {
  await upload(page, 'spring.csv', Buffer.from(LIST));
  await button(page, 'Continue').click();
  await expect(page.getByText('Choose an answer')).toBeVisible();
  await page.getByRole('radio', { name: 'Price B: 21,50' }).check();
  await expectAccessibleAtBothWidths(page);
  await button(page, 'Continue').click();
  await page.getByLabel('Starting quantity').fill('5');
  await button(page, 'Continue').click();

  await expect(rows(page)).toContainText('Price: $19.99 → $21.50');
  await choose(page, 'Column Label', 'Brand');
  await expect(rows(page)).toContainText('Brand: + Acme');
  await expectAccessibleAtBothWidths(page);
  await tab(page, 'New 1').click();
  await expect(rows(page)).toContainText(/Test Brake Hose 0017.*Sale: \$1,299\.00.*\$1,499\.00/);
  await tab(page, 'Refused 1').click();
  await expect(rows(page)).toContainText('Price B: "on request" is not a number.');
  expect(String(await download(page, 'Download refused rows'))).toContain('BAD-1,Test Lever');
  expect(await shop.api('GET', '/parts')).toHaveLength(2);

  await button(page, 'Apply import').click();
  await expect(page.getByRole('heading', { name: 'The import is done' })).toBeVisible();
  expect((await shop.api('GET', '/parts')).toSorted((a, b) => a.price - b.price)).toMatchObject([
    { sku: 'OF-1', price: 19.99 },
    { sku: 'CC-1', price: 21.5, maxqty: 10, brand: 'Acme' },
    { sku: '0017', price: 1499, yourPrice: 1299, maxqty: 5, brand: 'Acme' },
  ]);

  await page.getByRole('link', { name: 'Import another file' }).click();
  await upload(page, 'summer.csv', Buffer.from(LIST));
  await expect(page.getByText('Your choices for the last file like this are used.')).toBeVisible();
  await expect(tab(page, 'Unchanged 2')).toBeVisible();
});

test('the owner corrects how a file is read, until it changes nothing', async ({ page }) => {
  await upload(
    page,
    'names.csv',
    Buffer.from('SKU;Description;Price\nOF-1;Ölfilter für Zündung;19,99', 'latin1'),
  );
  await expect(page.getByText('Line 2: OF-1;Ölfilter für Zündung;19,99')).toBeVisible();
  await choose(page, 'Encoding', /^Cyrillic/);
  await expect(rows(page)).toContainText('Цlfilter fьr Zьndung');
  await choose(page, 'Column Description', 'Not imported');
  await expect(tab(page, 'Unchanged 1')).toBeVisible();
  await button(page, 'Remember my choices').click();
  await expect(page.getByRole('heading', { name: 'The import is done' })).toBeVisible();
});

test("the owner updates only her parts' pictures from her old shop, and has them copied", async ({
  page,
  shop,
}) => {
  const file = [
    'sku,store_view_code,name,price,qty,url_key,base_image,meta_title',
    'OF-1,,Old Name,5,1,test-filter,/o/f.jpg,Buy now',
    'NEW-1,,Test Grips,5,1,test-grips,/g/r.jpg,',
  ];
  await upload(page, 'magento.csv', Buffer.from(file.join('\n')));
  await expect(page.getByRole('region', { name: 'Columns' })).toContainText(/is not used\s*meta_title/);
  await page.getByLabel("Old shop's address").fill(shop.url);
  await button(page, 'Preview with this').click();
  await page.getByLabel(/Copy the pictures.*2 pictures load from/).check();
  await page.getByLabel('Update only').click();
  await expect(tab(page, 'Left out 1')).toBeVisible();
  await button(page, 'Choose what may change').click();
  await button(page, 'Tick none').click();
  await page.getByRole('checkbox', { name: 'Pictures', exact: true }).check();
  await button(page, 'Preview').click();
  await expect(page.getByText('Only this may change: Pictures.')).toBeVisible();
  await expect(page.getByText('1 link to pages of your old shop will lead here.')).toBeVisible();

  await button(page, 'Apply import').click();
  await expect(page.getByRole('link', { name: 'See the progress' })).toBeVisible();
  const parts = await shop.api('GET', '/parts');
  expect(parts.filter(({ sku }) => /OF-1|NEW-1/.test(sku))).toMatchObject([
    { name: 'Test Filter', price: 19.99, img: `${shop.url}/media/catalog/product/o/f.jpg` },
  ]);
});

test("a file that is no list is refused, and the shop's own export changes nothing", async ({ page }) => {
  await upload(page, 'manual.csv', Buffer.from('%PDF-1.7'));
  await expect(page.getByText('This is not a CSV')).toBeVisible();
  await page.getByRole('link', { name: 'Choose another file' }).click();
  await expect(page.getByRole('region', { name: 'Recent files' })).toContainText(/manual\.csv.*failed/);
  await expectAccessibleAtBothWidths(page);

  await upload(page, 'catalogue.xlsx', await download(page, 'Whole catalogue (.xlsx)'));
  await expect(page.getByText('The shop already matches this file.')).toBeVisible();
});
