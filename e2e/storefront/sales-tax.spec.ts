import { expect, expectAccessibleAtBothWidths, signIn, test } from '../support/test.ts';
import { addPart, button, card, fill, link } from './helpers.ts';

const SETTINGS = {
  seller: {
    name: 'Test Parts',
    address: '',
    country: 'US',
    region: 'Florida',
    taxNumber: '',
    email: '',
    phone: '',
  },
  pricesIncludeTax: false,
  taxRates: [
    { country: 'US', region: 'FL', rate: 6 },
    { country: 'US', region: 'CA', rate: 7.25 },
    { country: 'US', region: 'Upstate', rate: 4 },
  ],
  deliveryMethods: [{ id: 'ground', name: 'Ground', countries: ['US'], price: 20 }],
};

test.use({ shopEnv: { SAMPLE_DATA: 'false' } });

test('where tax is added by state, a rider is told so and asked for hers', async ({ page, shop }) => {
  const owner = await shop.owner();
  await shop.api('PUT', '/settings', { token: owner.token, body: SETTINGS });
  await addPart(shop, owner, { name: 'Test Pads', price: 50 });
  await signIn(page, await shop.customer());
  await page.goto('/purchase');
  await expect(card(page, 'Test Pads')).toContainText('$50.00 per unit, plus tax');

  await button(page, 'buy now').click();
  await fill(page, { Phone: 'abc', Quantity: '2' });
  await expect(page.getByLabel('Total price')).toHaveValue('$100.00');
  await expect(page.getByRole('dialog')).toContainText(
    'Tax of $6.00 is added, which makes $106.00 if you collect.',
  );
  await button(page, 'Place Order').click();
  await expect(page.getByLabel('Phone')).toHaveAccessibleDescription('Enter a phone number, in digits');
  await expectAccessibleAtBothWidths(page);
  await fill(page, { Phone: '\u202a(212) 555-0100\u202c' });
  await button(page, 'Place Order').click();
  await link(page, 'pay now').click();

  await fill(page, { 'Street address': '1 Test Street', City: 'Testville' });
  await expect(page.getByText('Choose your state to see the prices')).toBeVisible();
  await button(page, 'Continue to payment').click();
  await expect(page.getByRole('alert')).toHaveText(['State is Required', 'ZIP code is Required']);
  await expect(page.getByLabel('State')).toBeFocused();
  await page.getByLabel('State').selectOption('California');
  await fill(page, { 'ZIP code': '95014' });
  await expect(page.getByRole('radio', { name: 'Ground Order total $128.70' })).toBeChecked();
  await button(page, 'Continue to payment').click();
  await expect(page.getByText(/^Please pay \$128\.70/)).toBeVisible();
  expect(await shop.api('GET', '/order', owner)).toMatchObject([
    { phone: '(212) 555-0100', delivery: { address: { region: 'CA', postalCode: '95014' } } },
  ]);

  await signIn(page, owner);
  await page.goto('/admin');
  await expect(page.getByText('United States has no listed region "Upstate"')).toBeVisible();
});
