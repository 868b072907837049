import { expect, PHONE, test } from '../support/test.ts';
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

test("users' text stays text on every screen, and a review can be hidden and deleted", async ({
  page,
  shop,
}) => {
  const name = `<b>Test</b> %{name} ${'W'.repeat(70)}`;
  const comment = '<img src="/missing.png"> <i>Quick</i> & tidy';
  const rider = await shop.customer({ name, email: `${'long'.repeat(14)}@example.com` });
  const owner = await shop.owner();
  const partId = await addPart(shop, owner, { name });
  const order = await placeOrder(shop, rider, partId, 1);
  await shop.api('POST', `/order/${order._id}/payments`, { token: owner.token, body: { method: 'offline' } });
  await shop.api('POST', '/review', { token: rider.token, body: { rating: 4, comment, partId } });
  const isPublic = async () => (await shop.api('GET', '/review')).some((each) => each.comment === comment);

  await openAsOwner(page, shop, '/admin/reviews');
  await expect(rows(page).first()).toContainText(comment);
  await expect(rows(page).first()).toContainText(rider.email);
  await expect(rows(page).first()).toContainText(`${name}verified purchase`);
  await expectAccessibleAtBothWidths(page);
  await page.getByLabel('Search').fill('& tidy');
  await expect(rows(page)).toHaveCount(1);
  await button(page, `Hide the review by ${name}`).click();
  await expectToast(page, 'Review hidden');
  expect(await isPublic()).toBe(false);
  await button(page, `Show the review by ${name}`).click();
  await expectToast(page, 'Review shown');
  expect(await isPublic()).toBe(true);
  await button(page, `Delete the review by ${name}`).click();
  await expect(page.getByRole('dialog')).toContainText(name);
  await confirm(page, 'Delete');
  await expectToast(page, 'deleted');
  await expect(page.getByText('Nothing matches')).toBeVisible();

  await page.setViewportSize(PHONE);
  for (const path of [
    'users',
    'orders',
    `orders/${order._id}`,
    `orders/${order._id}/packing-slip`,
    'parts',
    `parts/${partId}`,
  ]) {
    await page.goto(`/admin/${path}`);
    await expect(page.getByRole('main')).toContainText(name);
    const clipped = await page
      .locator('html, .MuiCard-root')
      .evaluateAll((cards) => cards.filter((card) => card.scrollWidth > card.clientWidth).length);
    expect(clipped, `boxes too narrow for their content at ${path}`).toBe(0);
  }
});
