import { shareShopBesideOldOne } from '../support/old-shop.ts';
import { expect, expectAccessible, test } from '../support/test.ts';
import { addPart, button, confirm, expectToast, openAs, pick, rows } from './steps.ts';

const oldShop = shareShopBesideOldOne();

const tab = (page, name) => page.getByRole('navigation', { name: 'Moving in' }).getByRole('link', { name });

test('the owner copies her pictures, and turns a 404 into a redirect', async ({ page, shop, request }) => {
  const owner = await shop.owner();
  oldShop.answers['/gone.jpg'] = (response) => response.writeHead(404).end();
  const images = ['/cable.jpg', '/gone.jpg'].map((path) => ({ url: oldShop.url + path, alt: '' }));
  await addPart(shop, owner, { img: undefined, images });
  expect((await request.get('/products/old-cable')).status()).toBe(404);

  await openAs(page, owner, '/admin/moving-in');
  await expect(page.getByRole('heading', { name: '2 pictures still load from another site' })).toBeVisible();
  await button(page, 'Copy them into my shop').click();
  await expectToast(page, 'Copying started');

  await tab(page, 'Not found').click();
  await button(page, 'Redirect /products/old-cable').click();
  await pick(page, 'Or find a part', 'cable', 'Test Cable');
  await confirm(page, 'Save');
  await expect(page.getByText('No broken links')).toBeVisible();
  await tab(page, 'Old addresses').click();
  await expect(rows(page)).toHaveText([/\/products\/old-cable.*\/parts\/test-cable/]);
  await expectAccessible(page);

  await tab(page, 'Pictures').click();
  await expect(page.getByText('1 picture copied into your shop.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Failed pictures' })).toContainText(
    /Test Cable.*no longer at that address/,
  );
  const landing = await request.get('/products/old-cable');
  expect(await landing.text()).toMatch(/src="\/images\/[0-9a-f]+-\d+\.webp"/);
});

test('an imported customer is known at the counter, and is offered a link at her login', async ({
  page,
  shop,
  expectError,
}) => {
  expectError(/status of 409/);
  const owner = await shop.owner();
  const deliveryMethods = [{ id: 'post', name: 'Post', price: 5, countries: ['NL', 'DE'] }];
  await shop.api('PUT', '/settings', { token: owner.token, body: { deliveryMethods } });
  const file =
    'Name,Email,Phone,Address1,City,Zip,Country\nTest Mover,mover@example.com,+31612345678,1 Test Street,Delft,2611 AA,NL\nNobody,,,,,,';

  await openAs(page, owner, '/admin/moving-in/customers');
  await page
    .getByLabel('Choose or drop a file')
    .setInputFiles({ name: 'customers.csv', mimeType: 'text/csv', buffer: Buffer.from(file) });
  await button(page, 'Refused 1').click();
  await expect(rows(page)).toHaveText([/no e-mail address/]);
  await button(page, 'Import').click();
  await expect(page.getByRole('heading', { name: '1 customer imported' })).toBeVisible();

  await page.goto('/admin/orders/create');
  await pick(page, 'Account (optional)', 'mover', 'Test Mover');
  await expect(page.getByLabel('Phone (optional)')).toHaveValue('+31612345678');
  await page.getByLabel('Collection or delivery').selectOption('Post');
  await expect(page.getByLabel('Street address')).toHaveValue('1 Test Street');

  page.on('dialog', (dialog) => dialog.accept());
  await page.goto('/login');
  await page.getByLabel('Email').fill('mover@example.com');
  await page.getByLabel('Password', { exact: true }).fill('old-password');
  await button(page, 'Login').click();
  await button(page, 'Mail me the link').click();
  await expect(page.getByText('A link is on its way to mover@example.com')).toBeVisible();
});
