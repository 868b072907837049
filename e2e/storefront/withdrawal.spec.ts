import { openShop, parcelOrder } from '../backoffice/order-steps.ts';
import { NO_SAMPLES, openAs } from '../backoffice/steps.ts';
import { expect, expectAccessible, PHONE, test } from '../support/test.ts';
import { button, fill, link } from './helpers.ts';

test.use({ ...NO_SAMPLES, viewport: PHONE });

test('a buyer withdraws from the footer with a typo, and the owner matches it and deals with it', async ({
  page,
  shop,
}) => {
  const { owner, lever } = await openShop(shop);
  await shop.api('PUT', '/settings', { token: owner.token, body: { withdrawalForm: true } });
  await parcelOrder(shop, owner, { [lever]: 1 }, { email: 'rider@example.com' });

  await page.goto('/blogs');
  await link(page, 'Withdraw from contract here').click();
  await fill(page, { Name: 'Test Rider', 'Order number': '1010', Email: 'rider@example.com' });
  await button(page, 'Continue').click();
  await expect(page.getByRole('heading', { name: 'Check, then confirm' })).toBeFocused();
  await button(page, 'Confirm withdrawal').click();
  await expect(page.getByRole('main')).toContainText(/We have your withdrawal.*order 1010.*Received/s);
  await expectAccessible(page);

  await openAs(page, owner, '/admin');
  await link(page, '1 Withdrawals').click();
  await expect(page.getByRole('table')).toContainText(/“1010” no matching order.*Perhaps #1001/s);
  await expectAccessible(page);
  await button(page, 'Match order #1001').click();
  await button(page.getByRole('dialog'), 'Match').click();
  await link(page, 'Order #1001').click();
  await expect(page.getByText('Test Rider has withdrawn from this order. Cancel the order.')).toBeVisible();
  await button(page, 'Dealt with').click();
  await button(page.getByRole('dialog'), 'Dealt with').click();
  await expect(page.getByText('Withdrawal dealt with')).toBeVisible();
  await expect(page.getByText('has withdrawn from this order')).toBeHidden();
});
