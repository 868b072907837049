import { expect, expectAccessible, PHONE, signIn, test } from '../support/test.ts';
import { addPart, button, card, fill, link, logIn, region } from './helpers.ts';

test.use({ shopEnv: { SAMPLE_DATA: 'false', RATE_LIMIT: 'off' } });

const CBR = { make: 'Honda', model: 'CBR600RR', yearFrom: 2007, yearTo: 2012, note: 'front, ABS only' };
const MT = { make: 'Yamaha', model: 'MT-07', yearFrom: 2014 };
const FITS_CBR = 'Fits your 2009 Honda CBR600RR';
const FITS_MT = 'Fits your 2020 Yamaha MT-07';

async function stockShelves(shop) {
  const owner = await shop.owner();
  const add = (details) => addPart(shop, owner, details);
  const pads = await add({
    name: 'Sintered Pads',
    category: 'Brakes',
    brand: 'Acme',
    price: 30,
    fitment: [CBR],
  });
  await add({
    name: 'Organic Pads',
    category: 'Brakes',
    numbers: ['06455-MEE-006'],
    maxqty: 0,
    supersededBy: pads,
  });
  await add({ name: 'Sprocket', category: 'Drive', brand: 'Acme', price: 45, fitment: [MT] });
  const gloves = { category: 'Clothing', universal: true, family: 'Gloves' };
  await add({ ...gloves, name: 'Gloves M', optionLabel: 'Medium' });
  await add({ ...gloves, name: 'Gloves L', optionLabel: 'Large', maxqty: 1 });
  return { owner, pads, add };
}

const select = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
const names = (page) => page.getByRole('article').getByRole('heading');
const hydrated = (page) => expect(page.locator('astro-island[ssr]')).toHaveCount(0);

async function expectAccessibleAtBothWidths(page) {
  const wide = page.viewportSize();
  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  await page.setViewportSize(wide);
  await expectAccessible(page);
}

test('a rider picks a bike, finds a part by an old number and buys it', async ({ page, shop }) => {
  await stockShelves(shop);
  const rider = await shop.customer();
  const { token } = rider;
  await shop.api('POST', '/garage', {
    token,
    body: { bikes: [{ make: 'Yamaha', model: 'MT-07', year: 2020 }] },
  });

  await page.goto('/');
  await select(page, 'Make', 'Honda');
  await select(page, 'Model', 'CBR600RR');
  await select(page, 'Year', '2009');
  await button(page, 'Check fit').click();
  await expect(card(page, 'Sintered Pads')).toContainText(/Fits your 2009 Honda CBR600RR\s*front, ABS only/);
  await expect(card(page, 'Gloves M')).toContainText('Universal');
  await expect(card(page, 'Sprocket')).toContainText('Not listed for your 2009 Honda CBR600RR');
  await expect(card(page, 'Organic Pads')).toContainText('No fitment data');

  await test.step('the suggestions work by keyboard', async () => {
    const box = page.getByRole('combobox', { name: 'Search parts' });
    const options = page.getByRole('listbox').getByRole('option');
    await box.fill('06455mee006');
    await expect(options.first()).toContainText(
      /Sintered Pads.*Replaces 06455-MEE-006.*Fits your 2009 Honda/,
    );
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
  });

  await expect(page).toHaveURL('/parts/sintered-pads');
  await expect(region(page, 'Fit')).toContainText(/Fits your 2009 Honda CBR600RR\s*front, ABS only/);
  await expect(page.getByRole('row', { name: /Your bike/ })).toContainText('2007–2012');
  await expectAccessibleAtBothWidths(page);
  await link(page, 'buy now').click();
  await logIn(page, rider);
  await fill(page.getByRole('dialog'), { Phone: '555 0100', Quantity: '2' });
  await button(page, 'Place Order').click();
  await expect(link(page, 'pay now')).toBeVisible();
  await expect(page.getByRole('main')).toContainText(/Available quantity\s*8/);
  expect(await shop.api('GET', `/order?email=${rider.email}`, { token })).toMatchObject([
    { partsName: 'Sintered Pads', totalPrice: 60 },
  ]);

  await test.step('the garage joins the account, leaves with it and comes back with it', async () => {
    const garage = region(page, 'My garage');
    const models = async () => (await shop.api('GET', '/garage', { token })).bikes.map(({ model }) => model);
    await expect.poll(models).toEqual(['CBR600RR', 'MT-07']);
    await page.goto('/purchase');
    await button(garage, '2020 Yamaha MT-07').click();
    await expect(names(page)).toHaveText(['Sprocket', 'Gloves M', 'Gloves L']);
    await button(garage, 'Remove 2009 Honda CBR600RR').click();
    await expect.poll(models).toEqual(['MT-07']);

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
});

test('on a phone, a rider filters, mistypes, and asks for a sold-out size', async ({
  page,
  shop,
  expectError,
}) => {
  const { owner } = await stockShelves(shop);
  const search = (text) =>
    page
      .getByLabel('Search parts')
      .fill(text)
      .then(() => page.keyboard.press('Enter'));
  await page.setViewportSize(PHONE);
  await signIn(page, await shop.customer());
  await link(page, 'All parts').click();
  await expect(names(page)).toHaveCount(5);
  await hydrated(page);

  await select(page, 'Brand', { label: 'Acme (2)' });
  await select(page, 'Sort by', 'Highest price');
  await expect(page).toHaveURL('/parts?brand=Acme&sort=-price');
  await expect(names(page)).toHaveText(['Sprocket', 'Sintered Pads']);
  await page.goBack();
  await expect(names(page)).toHaveText(['Sintered Pads', 'Sprocket']);
  await expectAccessibleAtBothWidths(page);

  await search('sproket');
  await expect(page.getByRole('status')).toContainText('these are the closest matches for “sprocket”');
  await search('golden sprocket');
  await expect(page.getByRole('heading', { name: '1 part for “sprocket”' })).toBeVisible();
  await expect(page.getByRole('status')).toContainText('without “golden”');
  await search('2009 cbr600rr pads');
  await expect(page.getByRole('status')).toContainText('Your search names a bike: 2009 Honda CBR600RR.');
  await search('flywheel');
  await expect(page.getByText('No parts match')).toBeVisible();
  await select(page, 'Sort by', 'Newest');

  expectError(/ERR_FAILED/);
  await page.route('**/api/search?*', (route) => route.abort());
  await link(page, 'Show all parts').click();
  await expect(page.getByRole('alert')).toContainText('The parts could not be loaded');
  await page.unrouteAll();
  await button(page, 'Try again').click();
  await link(page, 'Gloves M').click();
  const misses = await shop.api('GET', '/search-misses', owner);
  expect(misses.map(({ query, count }) => `${query}: ${count}`).sort()).toEqual([
    'flywheel: 1',
    'golden sprocket: 1',
  ]);

  await page.getByRole('link', { name: 'Large Sold out' }).click();
  await expect(page.getByRole('main')).toContainText(
    /Available quantity\s*1\s*The shop keeps the last one back/,
  );
  await expect(page.getByLabel('Email')).toHaveValue('rider1@example.com');
  await button(page, 'Tell me when it is back').click();
  await expect(page.getByText('We will write to rider1@example.com')).toBeVisible();
  await expectAccessible(page);
});

test('one bike counts, through links, Back, searches and a second tab', async ({ page, context, shop }) => {
  await stockShelves(shop);
  const rider = await shop.customer();
  const bike = { make: 'Yamaha', model: 'MT-07', year: 2020 };
  await shop.api('POST', '/garage', { token: rider.token, body: { bikes: [bike] } });
  const [FOR_CBR, FOR_MT] = ['make=Honda&model=CBR600RR&year=2009', 'make=Yamaha&model=MT-07&year=2020'];
  const NOT_MT = 'Not listed for your 2020 Yamaha MT-07';
  const chooseMt = (tab) => button(region(tab, 'My garage'), '2020 Yamaha MT-07').click();
  await signIn(page, rider);
  await page.goto('/');
  await expect(card(page, 'Sintered Pads')).toContainText(NOT_MT);
  await button(card(page, 'Sintered Pads'), 'Add to basket').click();
  const tab = await context.newPage();
  await tab.goto('/basket');
  const basket = tab.getByRole('list', { name: 'Parts in your basket' });

  await test.step('a shared link and Back choose their bike for the basket too', async () => {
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

  await test.step('so does a page that Back restores from memory', async () => {
    for (const path of ['/parts/sprocket', '/parts']) {
      await page.goto(`${path}?${FOR_MT}`);
      await hydrated(page);
      // The tests' browser keeps no pages in memory. Such a page wakes to a garage that has changed unheard.
      await page.evaluate(() => {
        localStorage.garage = JSON.stringify({ ...JSON.parse(localStorage.garage), chosen: null });
        dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
      });
      await expect(button(page, '2020 Yamaha MT-07')).toHaveAttribute('aria-pressed', 'true');
      await expect(page).toHaveURL(`${path}?${FOR_MT}`);
    }
  });

  await test.step('a search names another bike, and choosing one takes that name out again', async () => {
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

  await test.step("a part's page and a list follow each other's choice", async () => {
    await tab.goto(`/parts/gloves-m?${FOR_CBR}`);
    await expect(page).toHaveURL(`/parts?q=acme&${FOR_CBR}`);
    await expect(link(tab, 'Parts')).toHaveAttribute('href', '/parts');
    await tab.goto(`/parts/sintered-pads?${FOR_CBR}`);
    const yours = tab.getByRole('row', { name: /Your bike/ });
    await expect(yours).toHaveCount(1);
    await chooseMt(page);
    await expect(region(tab, 'Fit')).toContainText(NOT_MT);
    await expect(tab.getByLabel('Model', { exact: true })).toHaveValue('MT-07');
    await expect(yours).toHaveCount(0);
    await expect(tab).toHaveURL(`/parts/sintered-pads?${FOR_MT}`);
  });

  await test.step('the order form gives the verdict for the bike that the order records', async () => {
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
    expect(await shop.api('GET', '/garage', rider)).toEqual({ bikes: [bike] });
    await chooseMt(page);
    await page.goto('/dashboard');
    await expect(page.getByRole('article')).toContainText(FITS_CBR);
  });
});

test('Back returns to the same place in a long list', async ({ page, shop }) => {
  const owner = await shop.owner();
  for (let number = 1; number <= 60; number++) await addPart(shop, owner, { name: `Washer ${number}` });
  await signIn(page, owner);

  async function leaveAndReturn(name) {
    const part = link(page, name);
    await part.scrollIntoViewIfNeeded();
    const before = await part.boundingBox();
    await part.click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await page.goBack();
    await expect.poll(() => part.boundingBox()).toEqual(before);
  }

  await page.goto('/');
  await button(page, 'Show more parts').click();
  await leaveAndReturn('Washer 55');
  await link(page, 'Purchase').first().click();
  await leaveAndReturn('Washer 40');
  await link(page, 'Home').click();
  await expect(names(region(page, 'Parts'))).toHaveCount(48);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a rider pages, filters, picks a bike and follows an old number', async ({ page, shop }) => {
    const { add, pads, owner } = await stockShelves(shop);
    for (let number = 1; number <= 20; number++) await add({ name: `Washer ${number}` });
    await shop.api('POST', '/review', {
      token: owner.token,
      body: { partId: pads, rating: 4, comment: 'Good bite.' },
    });

    await page.goto('/parts');
    await link(page, 'Next page').click();
    await expect(names(page)).toHaveText(['Washer 20']);
    await select(page, 'Category', { label: 'Brakes (2)' });
    await page.getByLabel('In stock').check();
    await button(page, 'Apply filters').click();
    await expect(names(page)).toHaveText(['Sintered Pads']);
    await link(page, 'Clear all').click();

    for (const [label, value] of [
      ['Make', 'Yamaha'],
      ['Model', 'MT-07'],
      ['Make', 'Honda'],
      ['Model', 'CBR600RR'],
      ['Year', '2009'],
    ]) {
      await select(page, label, value);
      await button(page, 'Find parts').click();
      await expect(page.getByRole('heading', { level: 1 })).toContainText(value);
      await expect(page).not.toHaveTitle(/Honda MT-07/);
    }
    await expect(names(page)).toHaveText(['Sintered Pads', 'Gloves M', 'Gloves L']);

    await fill(page, { 'Search parts': '06455 MEE 006' });
    await button(page, 'Search').click();
    await expect(page.getByRole('status')).toContainText('06455-MEE-006 is an old number');
    await link(page, 'Sintered Pads').click();
    await expect(region(page, 'Fit')).toContainText(FITS_CBR);
    await expect(region(page, 'Reviews')).toContainText(/4\.0 out of 5.*Good bite\./s);

    await page.goto('/parts/organic-pads');
    await expect(page.getByText('This part has been replaced by Sintered Pads')).toBeVisible();
  });
});
