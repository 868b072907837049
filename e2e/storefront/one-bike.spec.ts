import { shareShop } from '../support/share-shop.ts';
import { expect, expectAccessible, signIn, test } from '../support/test.ts';
import { button, card, fill, link, region } from './helpers.ts';
import { FITS_CBR, FITS_MT, FOR_CBR, FOR_MT, hydrated, MY_MT, riderWithMt, stockShelves } from './shelves.ts';

shareShop({ SAMPLE_DATA: 'false' }, stockShelves);

const NOT_MT = 'Not listed for your 2020 Yamaha MT-07';
const chooseMt = (tab) => button(region(tab, 'My garage'), '2020 Yamaha MT-07').click();

/** Signs in a rider whose garage has the Yamaha, and waits until it is the chosen bike. */
async function arrive(page, shop) {
  const rider = await riderWithMt(shop);
  await signIn(page, rider);
  await page.goto('/');
  await expect(card(page, 'Sintered Pads')).toContainText(NOT_MT);
  return rider;
}

async function padsInBasketOfSecondTab(page) {
  await button(card(page, 'Sintered Pads'), 'Add to basket').click();
  const tab = await page.context().newPage();
  await tab.goto('/basket');
  return tab.getByRole('list', { name: 'Parts in your basket' });
}

test('a shared link and Back choose their bike for the basket too', async ({ page, shop }) => {
  await arrive(page, shop);
  const basket = await padsInBasketOfSecondTab(page);
  await page.goto(`/parts?${FOR_CBR}`);
  await expect(card(page, 'Sintered Pads')).toContainText(FITS_CBR);
  await expect(basket).toContainText(FITS_CBR);
  await expect(region(page, 'My garage')).toContainText(/2009 Honda CBR600RR\s*not saved/);
  await expect(region(page, 'My garage').getByRole('button').first()).toHaveText('2009 Honda CBR600RR');
  await expectAccessible(page);
  await chooseMt(page);
  await expect(basket).toContainText(NOT_MT);
  await page.goBack();
  await expect(card(page, 'Sintered Pads')).toContainText(FITS_CBR);
  await expect(basket).toContainText(FITS_CBR);
  await page.goForward();
  await expect(basket).toContainText(NOT_MT);
});

test('Back chooses its bike again, even if the page that it leaves has not loaded', async ({
  page,
  shop,
}) => {
  await arrive(page, shop);
  const basket = await padsInBasketOfSecondTab(page);
  await page.goto(`/parts?${FOR_CBR}`);
  await expect(basket).toContainText(FITS_CBR);
  await page.route(/api\/search\?.*Yamaha/, () => {});
  await chooseMt(page);
  await expect(basket).toContainText(NOT_MT);
  await page.goBack();
  await expect(basket).toContainText(FITS_CBR);
  await expect(page).toHaveURL(`/parts?${FOR_CBR}`);
});

test('a page that Back restores from memory chooses its bike again', async ({ page, shop }) => {
  await arrive(page, shop);
  for (const path of ['/parts/sprocket', '/parts']) {
    await page.goto(`${path}?${FOR_MT}`);
    await hydrated(page);
    // The tests' browser keeps no pages in memory. This does what waking one does: the garage has changed
    // without an event, and then `pageshow` fires.
    await page.evaluate(() => {
      localStorage.garage = JSON.stringify({ ...JSON.parse(localStorage.garage), chosen: null });
      dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
    });
    await expect(button(page, '2020 Yamaha MT-07')).toHaveAttribute('aria-pressed', 'true');
    await expect(page).toHaveURL(`${path}?${FOR_MT}`);
  }
});

test('a search names another bike, and choosing one takes that name out again', async ({ page, shop }) => {
  await arrive(page, shop);
  const basket = await padsInBasketOfSecondTab(page);
  await page.goto(`/parts?${FOR_MT}`);
  await hydrated(page);
  const box = page.getByRole('combobox', { name: 'Search parts' });
  const options = page.getByRole('listbox').getByRole('option');
  await box.fill('acme');
  await expect(options).toContainText([FITS_MT, '1 part']);
  await box.fill('2009 cbr600rr acme');
  await expect(options).toContainText([FITS_CBR, '1 part']);
  await box.press('Enter');
  await expect(page).toHaveURL(`/parts?q=2009+cbr600rr+acme&${FOR_CBR}`);
  await expect(basket).toContainText(FITS_CBR);
  await chooseMt(page);
  await expect(page).toHaveURL(`/parts?q=acme&${FOR_MT}`);
  await expect(card(page, 'Sprocket')).toContainText(FITS_MT);
});

test("a part's page and a list in another tab follow each other's choice", async ({
  page,
  context,
  shop,
}) => {
  await arrive(page, shop);
  await page.goto(`/parts?q=acme&${FOR_MT}`);
  await hydrated(page);
  const tab = await context.newPage();
  await tab.goto(`/parts/gloves-m?${FOR_CBR}`);
  await expect(page).toHaveURL(`/parts?q=acme&${FOR_CBR}`);
  await expect(link(tab, 'Parts')).toHaveAttribute('href', '/parts');
  await tab.goto(`/parts/sintered-pads?${FOR_CBR}`);
  const yours = tab.getByRole('row', { name: /Your bike/ });
  await expect(yours).toHaveCount(1);
  // The bike in the tab's address counts from when its scripts run, which must be before the next choice.
  await hydrated(tab);
  await chooseMt(page);
  await expect(region(tab, 'Fit')).toContainText(NOT_MT);
  await expect(tab.getByLabel('Model', { exact: true })).toHaveValue('MT-07');
  await expect(yours).toHaveCount(0);
  await expect(tab).toHaveURL(`/parts/sintered-pads?${FOR_MT}`);
});

test('the order form gives the verdict for the bike that the order records', async ({ page, shop }) => {
  const rider = await arrive(page, shop);
  await page.goto(`/purchase?page=9&${FOR_CBR}`);
  await expect(page).toHaveURL(`/purchase?${FOR_CBR}`);
  await button(card(page, 'Sintered Pads'), 'buy now').click();
  await expect(page.getByRole('dialog')).toContainText(FITS_CBR);
  await fill(page.getByRole('dialog'), { Phone: '555 0100' });
  await button(page, 'Place Order').click();
  await expect(link(page, 'pay now')).toBeVisible();
  expect(await shop.api('GET', `/order?email=${rider.email}`, rider)).toMatchObject([
    { bike: { model: 'CBR600RR', year: 2009 } },
  ]);
  expect(await shop.api('GET', '/garage', rider)).toEqual({ bikes: [MY_MT] });
  await chooseMt(page);
  await page.goto('/dashboard');
  await expect(page.getByRole('article')).toContainText(FITS_CBR);
});
