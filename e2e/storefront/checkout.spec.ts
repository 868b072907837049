import { shareShop } from '../support/share-shop.ts';
import { expect, expectAccessibleAtBothWidths, signIn, test } from '../support/test.ts';
import { CHAIN, openDutchShop, orderPadsAndChain } from './dutch-shop.ts';
import { addPart, button, card, fill, link, logIn, region } from './helpers.ts';

/** Long enough to wrap on a phone. */
const LEVER = 'Test Brake Lever, six-position adjustable, folding, anodised gold';

const ORDER = 'Order with obligation to pay';

let dutch;
shareShop({ SAMPLE_DATA: 'false' }, async (shop) => {
  dutch = await openDutchShop(shop);
});

test('a visitor fills a basket in two tabs, logs in and orders it', async ({ page, context, shop }) => {
  const customer = await shop.customer();
  await page.goto('/');
  await button(card(page, 'Test Brake Pads'), 'Add to basket').click();
  const otherTab = await context.newPage();
  await otherTab.goto('/');
  await button(card(otherTab, CHAIN), 'Add to basket').click();
  await otherTab.close();
  await link(page, 'Basket (2)').click();
  await button(page.getByRole('listitem', { name: 'Test Brake Pads' }), 'One more').click();
  await expect(region(page, 'Summary')).toContainText(/Parcel post\s*\$6\.00\s*Total\s*\$100\.00/);
  await link(page, 'Log in to check out').click();
  await logIn(page, customer);

  await fill(page, { Phone: '555 0100' });
  await page.getByRole('radio', { name: 'Collection' }).check();
  await button(page, ORDER).click();
  await expect(page.getByRole('article')).toContainText(/Total\s*\$94\.00/);
  await expect(link(page, 'Basket')).toBeVisible();
});

test('a price that changes during checkout stops the order until it is accepted', async ({
  page,
  shop,
  expectError,
}) => {
  const customer = await shop.customer();
  const partId = await addPart(shop, await shop.owner(), { name: LEVER, price: 47 });
  await signIn(page, customer);
  await page.goto('/');
  await button(card(page, LEVER), 'Add to basket').click();
  await link(page, 'Basket (1)').click();
  await link(page, 'Check out').click();
  await fill(page, {
    Phone: '555 0100',
    'Street address': '1 Test Street',
    City: 'Testville',
    'Postal code': '1234 AB',
  });

  await dutch.asOwner('PUT', `/parts/${partId}`, { price: 49 });
  expectError(/status of 409.*\/api\/checkout\)/);
  await button(page, ORDER).click();
  await expect(region(page, 'Summary').getByRole('alert')).toHaveText([
    `The price of ${LEVER} has changed. It is now $49.00. It was $47.00.`,
    /^Nothing was ordered/,
  ]);
  await expectAccessibleAtBothWidths(page);
  expect(await shop.api('GET', `/order?email=${customer.email}`, customer)).toEqual([]);
  await button(page, 'Accept the new price').click();
  await button(page, ORDER).click();
  await expect(page.getByRole('article')).toContainText(/Parts\s*\$49\.00/);
});

test("the address is checked by its country's rules and decides the tax, also when it is changed", async ({
  page,
  shop,
}) => {
  const customer = await shop.customer();
  await signIn(page, customer);
  await page.goto(`/dashboard/payment/${await orderPadsAndChain(shop, customer, dutch)}`);
  await expect(page.getByLabel('Country').getByRole('option')).toHaveText(['Canada', 'Netherlands']);
  await page.getByLabel('Country').selectOption('CA');
  await button(page, 'Continue to payment').click();
  await expect(page.getByRole('alert')).toHaveText([
    'Street address is Required',
    'City is Required',
    'Province is Required',
    'Postal code is Required',
  ]);
  await fill(page, { 'Street address': '1 Test Street', City: 'Testville', 'Postal code': '1234 AB' });
  await expect(page.getByRole('alert').last()).toHaveText('Postal code must look like H3Z 2Y7');
  await fill(page, { 'Postal code': 'k1a 0b1' });
  await page.getByLabel('Province').selectOption('Ontario');
  await expect(page.getByRole('radio', { name: 'Air mail Order total $113.00 $19.00' })).toBeChecked();
  await expectAccessibleAtBothWidths(page);
  await button(page, 'Continue to payment').click();
  await expect(page.getByRole('article')).toContainText(/Includes tax at 13%\s*\$13\.01/);

  await button(page, 'Change').click();
  await expect(page.getByLabel('Province')).toHaveValue('ON');
  await page.getByLabel('Country').selectOption('NL');
  await expect(page.getByLabel('Province')).toHaveCount(0);
  await fill(page, { 'Postal code': '1234 AB' });
  await page.getByRole('radio', { name: 'Parcel post' }).check();
  await button(page, 'Continue to payment').click();
  await expect(page.getByText(/^Please pay \$100\.00/)).toBeFocused();
  await expect(page.getByRole('article')).toContainText(/Includes tax at 21%\s*\$17\.35/);
  await expect(region(page, 'Delivery')).toContainText(/1 Test Street\s*Testville, 1234 AB\s*Netherlands/);
  await expectAccessibleAtBothWidths(page);
});
