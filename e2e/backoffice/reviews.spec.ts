import { expect, expectAccessible, PHONE, test } from '../support/test.ts';
import {
  addPart,
  button,
  confirm,
  expectAccessibleAtBothWidths,
  expectToast,
  openAsOwner,
  placeOrder,
  rows,
} from './steps.ts';

test("users' text stays text on every screen, and a review can be deleted", async ({ page, shop }) => {
  const name = `<b>Test</b> %{name} ${'W'.repeat(70)}`;
  const comment = '<img src="/missing.png"> <i>Quick</i> & tidy';
  const rider = await shop.customer({ name, email: `${'long'.repeat(14)}@example.com` });
  await shop.api('POST', '/review', { token: rider.token, body: { rating: 4, comment } });
  const owner = await openAsOwner(page, shop, '/admin/reviews');
  const partId = await addPart(shop, owner, { name });
  const order = await placeOrder(shop, rider, partId, 1);

  await expect(rows(page).first()).toContainText(comment);
  await expect(rows(page).first()).toContainText(rider.email);
  await expectAccessibleAtBothWidths(page);
  await page.getByLabel('Search').fill('& tidy');
  await expect(rows(page)).toHaveCount(1);
  await button(page, `Delete the review by ${name}`).click();
  await expect(page.getByRole('dialog')).toContainText(name);
  await confirm(page, 'Delete');
  await expectToast(page, 'deleted');
  await expect(page.getByText('Nothing matches')).toBeVisible();

  await page.setViewportSize(PHONE);
  for (const path of ['users', 'orders', `orders/${order._id}`, 'parts', `parts/${partId}`]) {
    await page.goto(`/admin/${path}`);
    await expect(page.getByRole('main')).toContainText(name);
    await expectAccessible(page);
    const clipped = await page
      .locator('.MuiCard-root')
      .evaluateAll((cards) => cards.filter((card) => card.scrollWidth > card.clientWidth).length);
    expect(clipped, `cards that cut off their content at ${path}`).toBe(0);
  }
});
