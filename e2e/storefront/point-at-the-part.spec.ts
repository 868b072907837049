import sharp from 'sharp';
import { addPart, confirm, expectToast, NO_SAMPLES, openAs, openScreen, pick } from '../backoffice/steps.ts';
import { expect, PHONE, test } from '../support/test.ts';
import { button, link, mainMenu, region } from './helpers.ts';
import { FITS_CBR, hydrated } from './shelves.ts';

test.use(NO_SAMPLES);

const REFS = Array.from({ length: 30 }, (_, index) => index + 1);
const WASHERS = { 16: 'Washer 10 mm', 17: 'Washer 12 mm', 18: 'Washer 14 mm' };
const LIST = [
  'Ref\tPart number\tDescription\tQty',
  ...REFS.map((ref) => `${ref}\t9${ref}00-SAM\t${WASHERS[ref] ? 'WASHER' : 'BOLT'}\t${ref === 17 ? 2 : 1}`),
].join('\n');

/** Where the drawing has each part: in five rows of six. */
function placeOf(ref, { width, height }) {
  return { x: (width * (((ref - 1) % 6) + 0.5)) / 6, y: (height * (Math.ceil(ref / 6) - 0.5)) / 5 };
}

test('the owner builds a diagram, and a rider on a phone taps her way to the right washer', async ({
  page: office,
  shop,
  browser,
}) => {
  const owner = await shop.owner();
  await shop.api('POST', '/settings/preset', owner);
  const fitment = [{ make: 'Honda', model: 'CBR600RR', yearFrom: 2007, yearTo: 2012 }];
  for (const [ref, name] of Object.entries(WASHERS))
    await addPart(shop, owner, { name, numbers: [`9${ref}00 sam`], price: ref / 10, fitment });

  await test.step('she uploads the picture, pastes the list, and clicks once for each of 30 parts', async () => {
    const create = { width: 1200, height: 900, channels: 3, background: 'white' };
    const buffer = await sharp({ create }).png().toBuffer();
    await openAs(office, owner, '/admin');
    await openScreen(office, 'Bikes');
    await link(office, 'New diagram').click();
    await office.getByLabel('Name', { exact: true }).fill('Oil pan');
    await office
      .getByLabel('Choose or drop a picture')
      .setInputFiles({ name: 'oil-pan.png', mimeType: 'image/png', buffer });
    await button(office, 'Add a bike').click();
    await pick(office, 'Make', 'Hon', 'Honda');
    await pick(office, 'Model', 'CBR', 'CBR600RR');
    await office.getByLabel('First year').fill('2007');
    await office.getByLabel('Last year').fill('2012');
    await confirm(office, 'Add');
    await office.getByLabel('Paste the list').fill(LIST);
    await button(office, 'Read the list').click();
    await expect(office.getByText('0 of 30 placed · 3 of 30 rows in your shop')).toBeVisible();
    const picture = button(office, 'Place a spot');
    await picture.click({ position: placeOf(1, await picture.boundingBox()) });
    const box = await picture.boundingBox();
    for (const ref of REFS.slice(1)) {
      const { x, y } = placeOf(ref, box);
      await office.mouse.click(box.x + x, box.y + y);
    }
    await expect(office.getByText('30 of 30 placed')).toBeVisible();
    await button(office, 'Add diagram').click();
    await expectToast(office, 'Diagram added');
  });

  await test.step('the rider goes from her bike to the basket without typing', async () => {
    const rider = await browser.newPage({
      baseURL: shop.url,
      viewport: PHONE,
      hasTouch: true,
      isMobile: true,
    });
    await rider.goto('/');
    await button(rider, 'Menu').tap();
    await link(mainMenu(rider), 'Bikes').tap();
    await rider.getByRole('link', { name: /^Honda/ }).tap();
    await link(rider, 'CBR600RR').tap();
    await link(rider, '2009').tap();
    await expect(rider.getByRole('heading', { level: 1 })).toHaveText('2009 Honda CBR600RR');
    await region(rider, 'Diagrams').getByRole('link', { name: 'Oil pan' }).tap();
    const picture = rider.getByAltText('Exploded diagram: Oil pan');
    await expect(picture).toBeVisible();
    await hydrated(rider);

    // She knows only where the washer is on the drawing.
    const box = await picture.boundingBox();
    const { x, y } = placeOf(17, box);
    await rider.touchscreen.tap(box.x + x, box.y + y);
    const row = rider.getByRole('listitem').and(rider.locator('[aria-current="true"]'));
    await expect(row).toContainText(/Washer 12 mm.*\$1\.70/);
    const add = row.getByRole('button', { name: /^Add/ });
    await expect(add).toBeInViewport();
    await add.tap();
    await link(rider, 'Go to basket').tap();

    const basket = rider.getByRole('main');
    await expect(basket.getByLabel('Quantity', { exact: true })).toHaveValue('2');
    await expect(basket).toContainText('Washer 12 mm');
    await expect(basket).toContainText(FITS_CBR);
    await expect(basket).toContainText('$3.40');
    await rider.close();
  });
});
