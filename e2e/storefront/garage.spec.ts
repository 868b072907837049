import { shareShop } from '../support/share-shop.ts';
import { expect, expectAccessibleAtBothWidths, PHONE, signIn, test } from '../support/test.ts';
import { button, card, fill, link, logIn, region } from './helpers.ts';
import { FITS_MT, MY_MT, names, riderWithMt, select, stockShelves } from './shelves.ts';

shareShop({ SAMPLE_DATA: 'false' }, stockShelves);

async function pickCbr(page) {
  await page.goto('/');
  await select(page, 'Make', 'Honda');
  await select(page, 'Model', 'CBR600RR');
  await select(page, 'Year', '2009');
  await button(page, 'Check fit').click();
}

test('a rider picks a bike, and every card says whether the part fits', async ({ page }) => {
  await pickCbr(page);
  await expect(card(page, 'Sintered Pads')).toContainText(/Fits your 2009 Honda CBR600RR\s*front, ABS only/);
  await expect(card(page, 'Gloves M')).toContainText('Universal');
  await expect(card(page, 'Sprocket')).toContainText('Not listed for your 2009 Honda CBR600RR');
  await expect(card(page, 'Organic Pads')).toContainText('No fitment data');
});

test("the suggestions find an old number by keyboard, and lead to the new part's fit", async ({ page }) => {
  await pickCbr(page);
  const box = page.getByRole('combobox', { name: 'Search parts' });
  const options = page.getByRole('listbox').getByRole('option');
  await box.fill('06455mee006');
  await expect(options.first()).toContainText(/Sintered Pads.*Replaces 06455-MEE-006.*Fits your 2009 Honda/);
  await box.press('Escape');
  await expect(box).toHaveAttribute('aria-expanded', 'false');
  await box.press('ArrowDown');
  await expect(options).toHaveCount(3);
  await box.press('ArrowUp');
  await expect(options.last()).toHaveAttribute('aria-selected', 'true');
  await expectAccessibleAtBothWidths(page);
  await box.press('ArrowDown');
  await box.press('ArrowDown');
  await expect(box).toHaveAttribute('aria-activedescendant', await options.first().getAttribute('id'));
  await box.press('Enter');

  await expect(page).toHaveURL('/parts/sintered-pads');
  await expect(region(page, 'Fit')).toContainText(/Fits your 2009 Honda CBR600RR\s*front, ABS only/);
  await expect(page.getByRole('row', { name: /Your bike/ })).toContainText('2007–2012');
  await expectAccessibleAtBothWidths(page);
});

test("a visitor logs in to buy from a part's page, and her bike joins the account's", async ({
  page,
  shop,
}) => {
  const rider = await riderWithMt(shop);
  const { token } = rider;
  await pickCbr(page);
  await link(page, 'Sintered Pads').click();
  await link(page, 'buy now').click();
  await logIn(page, rider);
  await fill(page.getByRole('dialog'), { Phone: '555 0100', Quantity: '2' });
  await button(page, 'Place Order').click();
  await expect(link(page, 'pay now')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/Available quantity\s*8/);
  expect(await shop.api('GET', `/order?email=${rider.email}`, { token })).toMatchObject([
    { partsName: 'Sintered Pads', totalPrice: 60 },
  ]);

  const garage = region(page, 'My garage');
  const models = async () => (await shop.api('GET', '/garage', { token })).bikes.map(({ model }) => model);
  await expect.poll(models).toEqual(['CBR600RR', 'MT-07']);
  await page.goto('/purchase');
  await button(garage, '2020 Yamaha MT-07').click();
  await expect(names(page)).toHaveText(['Sprocket', 'Gloves M', 'Gloves L']);
  await button(garage, 'Remove 2009 Honda CBR600RR').click();
  await expect.poll(models).toEqual(['MT-07']);
});

test('the garage leaves the browser with the account, and comes back with it', async ({ page, shop }) => {
  const rider = await riderWithMt(shop);
  const garage = region(page, 'My garage');
  await signIn(page, rider);
  await page.goto('/parts');
  await expect(card(page, 'Sprocket')).toContainText(FITS_MT);
  await button(page, 'SignOut').click();
  await expect(garage).toContainText('Your bikes are kept here');
  await expect(card(page, 'Sprocket')).not.toContainText('Fits your');
  expect(await page.evaluate(() => JSON.stringify(localStorage) + document.cookie)).not.toContain('Yamaha');

  await link(page, 'Login').click();
  await logIn(page, rider);
  await expect(card(page, 'Sprocket')).toContainText(FITS_MT);
});

test("a rider taps her way to her bike's parts, and buys again from her garage", async ({ page, shop }) => {
  const rider = await shop.customer();
  const { _id: partId } = await shop.api('GET', '/parts/sprocket');
  const body = { lines: [{ partId, quantity: 2 }], phone: '555 0100', bike: MY_MT };
  await shop.api('POST', '/order', { token: rider.token, body });
  await signIn(page, rider);
  await page.setViewportSize(PHONE);

  await page.goto('/bikes');
  await link(page, 'Yamaha 1 model').click();
  await link(page, 'MT-07').click();
  const years = page.locator('details');
  if ((await years.getAttribute('open')) === null) await page.getByText('Choose the year').click();
  await link(years, '2020').click();
  await page.waitForURL(/year=2020/);
  await button(page, 'Add to my garage').click();
  await expect(region(page, 'Bought for this bike')).toContainText(/Sprocket\s*2 ordered on/);
  await expectAccessibleAtBothWidths(page);

  // The year that she chose holds on the model's own address, until she asks for all.
  await page.goto('/bikes/yamaha/mt-07');
  await expect(page).toHaveURL('/bikes/yamaha/mt-07?year=2020');
  await page.getByText('Year: 2020').click();
  await link(page, 'All years').click();
  await page.waitForURL(/year=all/);
  await link(page, 'Drive 1 part').click();
  await expect(names(page)).toHaveText(['Sprocket']);
  await expect(link(page, "This bike's page")).toHaveAttribute('href', '/bikes/yamaha/mt-07');

  await page.goto('/dashboard');
  await link(page, 'My Garage').click();
  const mt = region(page, '2020 Yamaha MT-07');
  await button(mt, 'Buy again').click();
  await expect(link(page, 'Basket (2)')).toBeVisible();
  await link(mt, "Bike's page").click();
  await expect(page).toHaveURL('/bikes/yamaha/mt-07?year=2020');
});
