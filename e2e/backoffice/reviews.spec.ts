import { expect, expectAccessibleAtBothWidths, PHONE, test } from '../support/test.ts';
import {
  addPart,
  button,
  confirm,
  expectToast,
  NO_SAMPLES,
  openAs,
  openScreen,
  placeOrder,
  rows,
} from './steps.ts';

test.use(NO_SAMPLES);

const name = `<b>Test</b> %{name} ${'W'.repeat(70)}`;

/** A customer and a part with that name, and a paid order of it. */
async function awkwardOrder(shop) {
  const rider = await shop.customer({ name, email: `${'long'.repeat(14)}@example.com` });
  const owner = await shop.owner();
  const partId = await addPart(shop, owner, { name });
  const order = await placeOrder(shop, rider, partId, 1);
  await shop.api('POST', `/order/${order._id}/payments`, { token: owner.token, body: { method: 'offline' } });
  return { rider, owner, partId, order };
}

test('a review stays text, and can be hidden and deleted', async ({ page, shop }) => {
  const { rider, owner, partId } = await awkwardOrder(shop);
  const comment = '<img src="/missing.png"> <i>Quick</i> & tidy';
  await shop.api('POST', '/review', { token: rider.token, body: { rating: 4, comment, partId } });
  await shop.api('POST', '/review', { token: rider.token, body: { rating: 5, comment: 'Another review' } });
  const isPublic = async () => (await shop.api('GET', '/review')).some((each) => each.comment === comment);

  await openAs(page, owner, '/admin/reviews');
  await expect(rows(page).last()).toContainText(comment);
  await expect(rows(page).last()).toContainText(rider.email);
  await expect(rows(page).last()).toContainText(name);
  await expect(rows(page).last().getByRole('link')).toHaveText(name);
  await expect(rows(page).last()).toContainText('verified purchase');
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
});

test("users' text stays text on every screen, and fits a phone", async ({ page, shop }) => {
  const { owner, order } = await awkwardOrder(shop);
  await page.setViewportSize(PHONE);
  await openAs(page, owner, '/admin/reviews');
  for (const [link, title] of [
    ['Users', 'Users'],
    ['Orders', 'Orders'],
    [`#${order.number}`, `Order #${order.number}`],
    ['Packing slip', 'Packing slip'],
    ['Parts', 'Parts'],
    [name, name],
  ]) {
    if (['Users', 'Orders', 'Parts'].includes(link)) await openScreen(page, link);
    else await page.getByRole('link', { name: link, exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    await expect(page.getByRole('main')).toContainText(name);
    const clipped = await page
      .locator('html, .MuiCard-root')
      .evaluateAll((cards) => cards.filter((card) => card.scrollWidth > card.clientWidth).length);
    expect(clipped, `boxes too narrow for their content at ${title}`).toBe(0);
    if (title === 'Parts')
      expect((await rows(page).boundingBox()).height, 'a row with a long name').toBeLessThan(90);
  }
});
