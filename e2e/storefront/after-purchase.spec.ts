import { readFileSync } from 'node:fs';
import { shareShop } from '../support/share-shop.ts';
import { expect, expectAccessibleAtBothWidths, signIn, test } from '../support/test.ts';
import { CHAIN, openDutchShop, orderPadsAndChain } from './dutch-shop.ts';
import { button, card, fill, link, region } from './helpers.ts';

const ADDRESS = {
  name: 'Test Rider',
  line1: '1 Test Street',
  city: 'Testville',
  postalCode: '1234 AB',
  country: 'NL',
};

let customer;
let order;

// The stories share one order: paid, shipped and partly refunded, with a chain that is no longer sold.
shareShop({ SAMPLE_DATA: 'false' }, async (shop) => {
  const { asOwner, pads, chain } = await openDutchShop(shop);
  customer = await shop.customer();
  const id = await orderPadsAndChain(shop, customer, { pads, chain }, { method: 'post', address: ADDRESS });
  order = await asOwner('GET', `/order/${id}`);
  await asOwner('POST', `/order/${order._id}/payments`, { method: 'offline' });
  await asOwner('POST', `/order/${order._id}/ship`, { trackingNumber: 'TRACK1' });
  const lines = [{ lineId: order.lines.find(({ partId }) => partId === pads)._id, quantity: 1 }];
  await asOwner('POST', `/order/${order._id}/refunds`, { lines, reason: 'One set too many' });
  await asOwner('DELETE', `/parts/${chain}`);
});
test.beforeEach(({ page }) => signIn(page, customer));

const openOrder = (page) => page.goto(`/dashboard/orders/${order._id}`);

test('an order shows its tracking link, its history and its refund', async ({ page }) => {
  await page.goto('/dashboard');
  const listed = card(page, `Order #${order.number}`);
  await expect(listed).toContainText(/partly refunded\s*shipped.*Total \$100\.00/);
  await link(listed, 'Details').click();
  await expect(link(page, 'Track your parcel')).toHaveAttribute('href', 'https://example.com/TRACK1');
  await expect(region(page, 'History')).toContainText(/Order placed.*Payment received.*Shipped.*Refunded/);
  await expect(region(page, 'Refunds')).toContainText(/One set too many.*\$22\.50/);
  await expectAccessibleAtBothWidths(page);
});

test('the invoice prints without the page around it, and the credit note corrects it', async ({ page }) => {
  await openOrder(page);
  await link(page, 'Invoice INV-000001').click();
  await expect(card(page, 'Invoice')).toContainText(/Test Parts Ltd.*NL000000000B00.*1 Test Street/s);
  await expect(card(page, 'Invoice')).toContainText(/\$82\.65\s*Tax at 21%\s*\$17\.35\s*Total\s*\$100\.00/);
  await expectAccessibleAtBothWidths(page);
  const download = page.waitForEvent('download');
  await button(page, 'Download PDF').click();
  expect(readFileSync(await (await download).path(), 'latin1')).toMatch(/^%PDF/);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('link').or(page.getByRole('button'))).toHaveCount(0);
  await expect(page.getByRole('row')).toHaveCount(4);
  await page.emulateMedia({ media: null });
  await page.goBack();
  await link(page, 'Credit note CN-000001').click();
  await expect(card(page, 'Credit note')).toContainText(
    /Corrects invoice\s*INV-000001.*Total credited\s*\$22\.50/s,
  );
});

test('a part that is still sold can be reviewed from the order, as a verified purchase', async ({ page }) => {
  await openOrder(page);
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
});

test('Order again leaves out what is no longer sold, and remembers the address', async ({ page }) => {
  await openOrder(page);
  await button(page, 'Order again').click();
  await expect(page.getByRole('dialog')).toContainText(`${CHAIN} No longer sold.`);
  await link(page, 'Go to basket').click();
  await expect(page.getByLabel('Quantity')).toHaveValue('2');
  await link(page, 'Check out').click();
  await fill(page, { Phone: '555 0100' });
  await expect(page.getByLabel('Street address')).toHaveValue('1 Test Street');
  await page.getByRole('radio', { name: 'Collection' }).check();
  await button(page, 'Order with obligation to pay').click();
  await expect(page.getByText(/Please pay \$45\.00/)).toBeVisible();
});
