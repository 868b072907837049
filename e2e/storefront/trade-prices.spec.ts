import { TRADING } from '../../server/test/support/trading-details.ts';
import { field } from '../backoffice/settings-steps.ts';
import { expectToast, fact, NO_SAMPLES, openAs, pick } from '../backoffice/steps.ts';
import { expect, expectAccessible, signIn, test } from '../support/test.ts';
import { addPart, button, card, link } from './helpers.ts';

test.use(NO_SAMPLES);

/** Opens a page and holds back the call for her prices. Gives the function that lets it through. */
async function openWaiting(page, path, call) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(call, (route) => released.then(() => route.continue()), { times: 1 });
  await page.goto(path);
  return release;
}

const layoutShift = (page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, entry) => sum + entry.value, 0);
  });

test('a price group is made, and its workshop sees her own prices until she signs out', async ({
  page,
  shop,
}) => {
  const [owner, workshop] = [await shop.owner(), await shop.customer()];
  const asOwner = (path, body) => shop.api('PUT', path, { token: owner.token, body });
  await asOwner('/settings', {
    tradeAccounts: true,
    seller: TRADING.seller,
    taxRates: [{ country: 'NL', rate: 25 }],
  });
  const lever = await addPart(shop, owner, { name: 'Short Lever', price: 100, minqty: 0, family: 'Levers' });
  await addPart(shop, owner, {
    name: 'Long Lever',
    price: 200,
    minqty: 0,
    family: 'Levers',
    brand: 'Sample',
  });

  await openAs(page, owner, '/admin/price-groups/create');
  await field(page, 'Name').fill('Workshops');
  await field(page, 'Percent off the list price').fill('20');
  await pick(page, 'Add a brand', 'Sam', 'Sample');
  await expect(field(page, 'Percent off')).toBeFocused();
  await page.keyboard.type('5');
  await pick(page, /^Part/, 'Long Lever');
  await expect(fact(page, 'Trade price')).toHaveText('$190.005% off, by the brand Sample');
  await expectAccessible(page);
  await button(page, 'Add price group').click();
  await expectToast(page, 'Price group added');
  await asOwner(`/user/trade/${workshop.email}`, { priceGroupId: '1' });

  // This first page is asked for before the browser knows that she is a trade customer.
  await signIn(page, workshop);
  await page.goto('/parts');
  await expect(card(page, 'Short Lever')).toContainText('$80.00trade price');

  let release = await openWaiting(page, '/parts', '**/api/search?*');
  await expect(card(page, 'Short Lever')).toBeVisible();
  await expect(page.getByText('$100.00')).toBeHidden();
  release();
  await expect(page.getByText('$190.00')).toBeVisible();
  expect(await layoutShift(page)).toBeLessThan(0.02);

  const diagram = { name: 'Levers', image: '/favicon.svg', items: [{ ref: '1', partId: lever }] };
  await shop.api('POST', '/diagrams', { token: owner.token, body: diagram });
  release = await openWaiting(page, '/diagrams/levers-1', '**/api/diagrams/*');
  await expect(link(page, 'Short Lever')).toBeVisible();
  await expect(page.getByText('$100.00')).toBeHidden();
  release();
  await expect(page.getByText('$80.00')).toBeVisible();

  await page.goto('/dashboard/trade');
  await page.getByLabel('Show prices without tax').check();
  await expect(page.getByText('Saved.')).toBeVisible();
  release = await openWaiting(page, '/parts/short-lever', '**/api/parts/*');
  await expect(page.getByRole('status', { name: 'Loading your price' })).toBeVisible();
  await expect(page.locator('main')).not.toContainText('$');
  release();
  await expect(page.locator('main')).toContainText(
    /\$152\.00.*\$64\.00per unit, without tax.*List price \$80\.00/,
  );
  expect(await layoutShift(page)).toBeLessThan(0.02);
  await expectAccessible(page);

  await button(page, 'Add to basket').click();
  await page.goto('/basket');
  await expect(page.locator('main')).toContainText(
    'Parts, without tax$64.00CollectionFreeTax at 25%$16.00Total$80.00',
  );

  await link(page, 'Short Lever').click();
  await expect(page.getByText('Your trade price')).toBeVisible();
  await page.locator('#sign-out').dispatchEvent('click');
  await expect(page.locator('main')).toContainText(/\$200\.00.*\$100\.00per unit/);
  expect(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, document.cookie])),
  ).not.toMatch(/price|80/);
});
