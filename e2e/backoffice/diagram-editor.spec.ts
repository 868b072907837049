import sharp from 'sharp';
import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { addPart, button, confirm, expectToast, NO_SAMPLES, openAs, pick, rows } from './steps.ts';

test.use(NO_SAMPLES);

const SHEET = `Diagram,Picture,Make,Model,Years,Reference,Part number,Name,Quantity,x,y
Clutch,clutch.png,Honda,CB500F,2013+,1,C-100,Basket,1,350,175
,,,,,2,C-200,Spring,5
,,,,,3,C-300,Washer,2
Brake,brake.png,Honda,CB500F,2013+,1,B-100,Pads,1`;

test('the owner imports diagrams, and finishes one by mouse and keyboard while a colleague changes it', async ({
  page,
  shop,
  expectError,
}) => {
  const owner = await shop.owner();
  const asOwner = (method, path, body) => shop.api(method, path, { token: owner.token, body });
  const partId = await addPart(shop, owner, { name: 'Test Spring' });
  // It is wider than the shop's copy, so spots in pixels need the size of the original.
  const drawing = await sharp({ create: { width: 1400, height: 350, channels: 3, background: 'white' } })
    .png()
    .toBuffer();

  await openAs(page, owner, '/admin/diagrams/import');
  await page.getByLabel('Choose or drop the sheet').setInputFiles([
    { name: 'Clutch.png', mimeType: 'image/png', buffer: drawing },
    { name: 'diagrams.csv', mimeType: 'text/csv', buffer: Buffer.from(SHEET) },
  ]);
  await expect(rows(page)).toHaveText([/Clutch.*1 of 3 references placed · spots read as pixels/]);
  await expect(page.getByText('Left out: 1 refused diagram')).toBeVisible();
  await button(page, 'Import').click();
  await page.getByRole('link', { name: 'View diagrams' }).click();
  await page.getByRole('link', { name: 'Clutch' }).click();

  const picture = button(page, 'Place a spot');
  await picture.click({ position: { x: 30, y: 30 } });
  await page.keyboard.press('Control+z');
  await expect(page.getByText('Click the spot of 2 Spring')).toBeVisible();
  const { width, height } = await picture.boundingBox();
  await picture.click({ position: { x: width / 2, y: height / 2 } });
  await button(page, 'Spot 2').dragTo(picture, { targetPosition: { x: width * 0.75, y: height / 2 } });
  await button(page, 'Zoom in').click();
  await picture.press('ArrowLeft');
  await picture.press('Enter');
  await button(page, 'Spot 1').press('Delete');
  await button(page, 'Undo').click();
  await button(page, 'Change 2 Spring').click();
  await pick(page, 'Your part', 'Test Spring');
  await confirm(page, 'Change');
  await expect(page.getByText('3 of 3 placed · 1 of 3 rows in your shop')).toBeVisible();
  await expectAccessibleAtBothWidths(page);

  await asOwner('PUT', '/diagrams/1', { note: 'Soak the plates first.' });
  expectError(/status of 409/);
  await button(page, 'Save changes').click();
  await confirm(page, 'Save mine');
  await expectToast(page, 'Diagram saved');
  await expect(page.getByText('Unsaved changes')).toHaveCount(0);
  const near = (x) => [{ x: expect.closeTo(x, 2), y: expect.closeTo(0.5, 1) }];
  expect(await asOwner('GET', '/diagrams/1')).toMatchObject({
    note: 'Soak the plates first.',
    items: [
      { spots: [{ x: 0.25, y: 0.5 }] },
      { partId, spots: near(0.75) },
      { spots: near(0.5 - 16 / (1.5 * width)) },
    ],
  });
});
