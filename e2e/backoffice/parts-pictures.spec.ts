import sharp from 'sharp';
import { expect, expectAccessible, test } from '../support/test.ts';
import { addPart, button, confirm, expectToast, NO_SAMPLES, openAs } from './steps.ts';

test.use(NO_SAMPLES);

async function photo(background) {
  const buffer = await sharp({ create: { width: 40, height: 30, channels: 3, background } })
    .png()
    .toBuffer();
  return { name: `${background}.png`, mimeType: 'image/png', buffer };
}

test("the owner orders a part's pictures, scans its barcode, and tidies the categories", async ({
  page,
  shop,
}) => {
  const owner = await shop.owner();
  const id = await addPart(shop, owner, { name: 'Test Pads', img: '/favicon.svg' });
  await addPart(shop, owner, { name: 'Test Disc', category: 'Bremsen' });
  await openAs(page, owner, `/admin/parts/${id}`);
  await button(page, 'Remove the picture').click();
  const colours = ['red', 'green', 'blue'];
  await page.getByLabel('Choose or drop a picture').setInputFiles(await Promise.all(colours.map(photo)));
  const picture = (place) => button(page, `Picture ${place}`);
  for (const [index, colour] of colours.entries()) {
    await picture(index + 1).click();
    await page.getByLabel(/^Alt text/).fill(colour);
  }

  const first = await picture(1).boundingBox();
  await picture(3).hover();
  await page.mouse.down();
  await page.mouse.move(first.x + first.width / 2, first.y + first.height / 2, { steps: 4 });
  await expect(page.getByText('Place 1 of 3.')).toBeAttached();
  await page.mouse.up();
  await expect(page.getByLabel('Alt text of picture 1')).toHaveValue('blue');
  await picture(2).press('Space');
  await expect(page.getByText('Place 2 of 3.')).toBeAttached();
  await expect(async () => {
    await page.keyboard.press('ArrowRight');
    await expect(page.getByText('Place 3 of 3.')).toBeAttached({ timeout: 500 });
  }).toPass();
  await page.keyboard.press('Space');

  await page.getByLabel('Category').fill('Brakes>Pads');
  await page.getByText('Barcode and cost').click();
  await expect(page.getByLabel('Weight')).toHaveCount(0);
  await page.getByLabel('Barcode').fill('4006381333931');
  await page.keyboard.press('Enter');
  await page.getByLabel('Cost (USD)').fill('4.5');
  await button(page, 'Save changes').click();
  await expectToast(page, 'Part saved');
  expect(await shop.api('GET', `/parts/${id}`, owner)).toMatchObject({
    images: [{ alt: 'blue' }, { alt: 'green' }, { alt: 'red' }],
    categoryPath: ['Brakes', 'Pads'],
    barcode: '4006381333931',
    cost: 4.5,
    weight: null,
  });
  await expectAccessible(page);

  await page.getByRole('link', { name: 'All parts' }).click();
  await page.getByRole('link', { name: 'Categories' }).click();
  await button(page, 'Edit Bremsen').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Discs');
  await page.getByLabel('Inside').selectOption('Brakes');
  await confirm(page, 'Save changes');
  await button(page, 'Merge Brakes > Pads').click();
  await page.getByLabel('Into').selectOption('Brakes');
  await confirm(page, 'Merge');
  await expect(page.getByRole('list', { name: 'Categories' }).getByRole('listitem')).toHaveText([
    /^Brakes2 parts/,
    /^Discs1 part/,
  ]);
  await expectAccessible(page);
});
