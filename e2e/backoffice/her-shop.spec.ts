import sharp from 'sharp';
import { shareShopBesideOldOne } from '../support/old-shop.ts';
import { expect, expectAccessible, PHONE, test } from '../support/test.ts';
import { field, saveSettings } from './settings-steps.ts';
import { addPart, button, expectToast, openAs, openScreen } from './steps.ts';

const oldShop = shareShopBesideOldOne();

const shopifyExport = (host) => `\
Handle,Title,Vendor,Product Category,Type,Tags,Published,Option1 Name,Option1 Value,Variant SKU,Variant Grams,Variant Inventory Qty,Variant Price,Variant Barcode,Image Src,Image Position,Image Alt Text,Cost per item
pads-front,Test Brake Pads,Acme,Brakes,Pads,new,true,Title,Default Title,BP-1,180,9,1234.50,4006381333931,${host}/front.jpg,1,From the front,700
pads-front,,,,,,,,,,,,,,${host}/back.jpg,2,From the back,
filter,Test Oil Filter,Bolt,Engine,Filters,,true,Title,Default Title,OF-1,90,9,8.00,,${host}/filter.jpg,1,,4`;

const file = (name, buffer) => ({ name, mimeType: 'application/octet-stream', buffer });

test('a dealer brands an empty shop and moves in, and an old link lands on her part', async ({
  page,
  shop,
}) => {
  await openAs(page, await shop.owner(), '/admin');
  await button(page, "Use the dealer's preset").click();
  await expectToast(page, "Your shop has the dealer's preset");

  await openScreen(page, 'Website');
  const logo = sharp({ create: { width: 400, height: 100, channels: 3, background: '#ffd400' } });
  await field(page, 'Shop name').fill('Sample Moto');
  await page.getByLabel('Choose the logo').setInputFiles(file('logo.png', await logo.png().toBuffer()));
  await expect(page.getByLabel('Replace the logo')).toBeAttached();
  await field(page, 'Accent colour').fill('#ffd400');
  await field(page, 'Dates and numbers').selectOption('de-DE');
  await saveSettings(page);

  await openScreen(page, 'Parts', 'Import and export');
  await page
    .getByLabel('Choose or drop a file')
    .setInputFiles(file('products.csv', Buffer.from(shopifyExport(oldShop.url))));
  await expect(page.getByRole('region', { name: 'Columns' })).toContainText(/not used\s*Tags/);
  await page.getByLabel(/Copy the pictures.*3 pictures load from/).check();
  await button(page, 'Apply import').click();
  await page.getByRole('link', { name: 'See the progress' }).click();
  await expect(page.getByText('3 pictures copied into your shop.')).toBeVisible();
  oldShop.close();

  await page.setViewportSize(PHONE);
  const landing = await page.goto('/products/pads-front?variant=1');
  expect((await landing.request().redirectedFrom().response()).status()).toBe(301);
  await expect(page).toHaveTitle('Test Brake Pads | Sample Moto');
  await expect(page.getByRole('navigation', { name: 'Breadcrumb' })).toContainText(/Brakes\s*Pads/);
  await expect(page.locator('main')).toContainText(/1\.234,50\s\$/);
  await expect(page.locator('main')).not.toContainText('Minimum quantity');
  await expect(button(page, 'Add to basket')).toHaveCSS('background-color', 'rgb(255, 212, 0)');
  await page.getByRole('link', { name: 'Show picture 2' }).click();
  for (const name of ['Sample Moto', 'From the front', 'From the back']) {
    const picture = page.getByRole('img', { name }).first();
    await expect
      .poll(() => picture.evaluate((img) => img.naturalWidth > 0 && img.currentSrc))
      .toContain(`${shop.url}/images/`);
  }
  await expectAccessible(page);

  await page.goto('/');
  // None of her parts names a bike yet.
  await expect(page.locator('#finder').getByRole('link', { name: 'Browse parts' })).toBeInViewport();
  await expect(
    page.locator('main section[id]').evaluateAll((all) => all.map(({ id }) => id)),
  ).resolves.toEqual(['finder', 'categories', 'brands', 'row']);
  await expectAccessible(page);

  await page.goto('/parts');
  await expect(page.getByRole('heading', { name: 'Test Brake Pads' })).toBeInViewport();
  await expect(button(page, 'Choose your bike')).toBeHidden();

  await addPart(shop, await shop.owner(), { name: 'Lever', fitment: [{ make: 'Yamaha', model: 'MT-07' }] });
  await page.goto('/');
  await expect(field(page, 'Make')).toContainText('Yamaha');
  for (const control of [field(page, 'Search parts'), field(page, 'Make'), button(page, 'Find parts')])
    await expect(control).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await page.evaluate(() => localStorage.clear());
  await page.goto('/login');
  await expect(button(page, 'Login')).toBeEnabled();
  await expect(page.getByRole('button', { name: /google/i })).toHaveCount(0);
  const rider = await shop.customer();
  await page.getByLabel('Email').fill(rider.email);
  await field(page, 'Password').fill(rider.password);
  await button(page, 'Login').click();
  await expect(page).toHaveURL('/parts');
});
