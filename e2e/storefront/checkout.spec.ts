import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { addPart, button, card, fill, link, logIn, region } from './helpers.ts';

test.use({ shopEnv: { SAMPLE_DATA: 'false' } });

const CHAIN = 'Test Chain and Sprocket Kit, 520 pitch, 15/45 teeth, gold X-ring';
const SETTINGS = {
  seller: {
    name: 'Test Parts Ltd',
    address: '2 Sample Road\n1000 AA Testdam',
    country: 'NL',
    region: '',
    taxNumber: 'NL000000000B00',
    email: 'shop@example.com',
    phone: '+31 555 0199',
  },
  taxRates: [
    { country: 'NL', rate: 21 },
    { country: 'CA', rate: 5 },
    { country: 'CA', region: 'Ontario', rate: 13 },
  ],
  deliveryMethods: [
    {
      id: 'post',
      name: 'Parcel post',
      countries: ['NL'],
      price: 6,
      trackingUrl: 'https://example.com/{number}',
    },
    { id: 'air', name: 'Air mail', countries: ['NL', 'CA'], price: 19 },
  ],
};

test('a visitor fills a basket, signs in, has it delivered, and gets an invoice', async ({
  page,
  context,
  shop,
  expectError,
}) => {
  test.slow();
  const [owner, customer] = [await shop.owner(), await shop.customer()];
  const asOwner = (method, path, body) => shop.api(method, path, { token: owner.token, body });
  await asOwner('PUT', '/settings', SETTINGS);
  const pads = await addPart(shop, owner, { name: 'Test Brake Pads', price: 22.5, sku: 'BP-1' });
  const chain = await addPart(shop, owner, { name: CHAIN, price: 47, sku: 'CK-520' });

  await page.goto('/');
  await button(card(page, 'Test Brake Pads'), 'Add to basket').click();
  const otherTab = await context.newPage();
  await otherTab.goto('/');
  await button(card(otherTab, CHAIN), 'Add to basket').click();
  await otherTab.close();
  await link(page, 'Basket (2)').click();
  await button(page.getByRole('listitem', { name: 'Test Brake Pads' }), 'One more').click();
  await expect(region(page, 'Summary')).toContainText(/Total if collected\s*\$92\.00/);
  await link(page, 'Log in to check out').click();
  await logIn(page, customer);

  await fill(page, { Phone: '555 0100' });
  await asOwner('PUT', `/parts/${chain}`, { price: 49 });
  expectError(/status of 409.*\/api\/order\)/);
  await button(page, 'Place Order').click();
  await expect(region(page, 'Summary').getByRole('alert')).toContainText(`The price of ${CHAIN} has changed`);
  await expect(page.getByRole('listitem', { name: CHAIN })).toContainText('It is now $49.00. It was $47.00.');
  await expectAccessibleAtBothWidths(page);
  expect(await asOwner('GET', '/order')).toEqual([]);
  await button(page, 'Accept the new price').click();
  await button(page, 'Place Order').click();

  await expect(page.getByLabel('Country').getByRole('option')).toHaveText(['Canada', 'Netherlands']);
  await expect(link(page, 'Basket')).toBeVisible();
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

  const [order] = await asOwner('GET', '/order');
  await asOwner('POST', `/order/${order._id}/payments`, { method: 'offline' });
  await asOwner('POST', `/order/${order._id}/ship`, { trackingNumber: 'TRACK1' });
  const lines = [{ lineId: order.lines.find(({ partId }) => partId === pads)._id, quantity: 1 }];
  await asOwner('POST', `/order/${order._id}/refunds`, { lines, reason: 'One set too many' });
  await asOwner('DELETE', `/parts/${chain}`);
  await link(page, 'My Order').click();
  await expect(page.getByRole('article')).toContainText(/partly refunded\s*shipped.*Total \$100\.00/);
  await link(page, 'Details').click();
  await expect(link(page, 'Track your parcel')).toHaveAttribute('href', 'https://example.com/TRACK1');
  await expect(region(page, 'History')).toContainText(/Order placed.*Payment received.*Shipped.*Refunded/);
  await expect(region(page, 'Refunds')).toContainText(/One set too many.*\$22\.50/);
  await expectAccessibleAtBothWidths(page);

  await link(page, 'Invoice INV-000001').click();
  await expect(card(page, 'Invoice')).toContainText(/Test Parts Ltd.*NL000000000B00.*1 Test Street/s);
  await expect(card(page, 'Invoice')).toContainText(/\$82\.65\s*Tax at 21%\s*\$17\.35\s*Total\s*\$100\.00/);
  await expectAccessibleAtBothWidths(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('link').or(page.getByRole('button'))).toHaveCount(0);
  await expect(page.getByRole('row')).toHaveCount(4);
  await page.emulateMedia({ media: null });
  await page.goBack();
  await link(page, 'Credit note CN-000001').click();
  await expect(card(page, 'Credit note')).toContainText(
    /Corrects invoice\s*INV-000001.*Total credited\s*\$22\.50/s,
  );
  await page.goBack();

  await expect(page.getByRole('link', { name: /^Review this part/ })).toHaveCount(1);
  await link(page, 'Review this part: Test Brake Pads').click();
  await expect(page.getByRole('group', { name: 'Part' })).toContainText('Test Brake Pads');
  await page.getByRole('radio', { name: '5 stars' }).check();
  await fill(page, { Comment: 'They stop.' });
  await button(page, 'Submit Review').click();
  await expect(page.getByText('Review is Added')).toBeVisible();
  await page.goto('/');
  await expect(region(page, 'Reviews')).toContainText(/Test Brake Pads\s*verified purchase\s*They stop/);
  await expect(link(region(page, 'Reviews'), 'Test Brake Pads')).toHaveAttribute(
    'href',
    '/parts/test-brake-pads',
  );

  await page.goto(`/dashboard/orders/${order._id}`);
  await button(page, 'Order again').click();
  await expect(page.getByRole('dialog')).toContainText(`${CHAIN} No longer sold.`);
  await link(page, 'Go to basket').click();
  await expect(page.getByLabel('Quantity')).toHaveValue('2');
  await fill(page, { Phone: '555 0100' });
  await button(page, 'Place Order').click();
  await expect(page.getByLabel('Street address')).toHaveValue('1 Test Street');
  await page.getByRole('radio', { name: 'Collection' }).check();
  await button(page, 'Continue to payment').click();
  await expect(page.getByText(/^Please pay \$45\.00/)).toBeVisible();
});

test("the footer leads to the owner's texts, which stay text", async ({ page, shop }) => {
  const { token } = await shop.owner();
  await shop.api('PUT', '/settings', { token, body: SETTINGS });
  await shop.api('PUT', '/texts/returns', {
    token,
    body: { text: 'Within 30 days.\n\n<b>Unused</b> parts.' },
  });
  const main = page.getByRole('main');

  await page.goto('/privacy');
  await expect(main.getByText('We have not published our privacy policy yet')).toBeVisible();
  await link(page, 'Returns').click();
  await expect(page.locator('#page-text p')).toHaveText(['Within 30 days.', '<b>Unused</b> parts.']);
  await expect(main.getByText('We have not published')).toBeHidden();
  await link(page, 'Contact').click();
  await expect(link(main, 'shop@example.com')).toHaveAttribute('href', 'mailto:shop@example.com');
  await expect(link(main, '+31 555 0199')).toHaveAttribute('href', 'tel:+315550199');
  await expect(page.locator('astro-island')).toHaveCount(0);
  await expectAccessibleAtBothWidths(page);
});
