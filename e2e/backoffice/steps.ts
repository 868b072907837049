import { expect, signIn } from '../support/test.ts';

export async function openAsOwner(page, shop, path) {
  const owner = await shop.owner();
  await signIn(page, owner);
  await page.goto(path);
  return owner;
}

export { expectAccessibleAtBothWidths } from '../support/test.ts';

export function openScreen(page, name) {
  return page
    .getByRole('navigation', { name: 'Back office' })
    .getByRole('link', { name, exact: true })
    .click();
}

export function button(within, name) {
  return within.getByRole('button', { name, exact: true });
}

export function rows(page) {
  return page.locator('tbody').getByRole('row');
}

export function fact(page, label) {
  return page.locator(`dt:text-is("${label}") + dd`);
}

export async function confirm(page, answer) {
  await button(page.getByRole('dialog'), answer).click();
}

/** Closes the toast too, so that the next one with the same words is known to be new. */
export async function expectToast(page, text) {
  const toast = page.getByRole('alert').filter({ hasText: text });
  await button(toast, 'Close').click();
  await expect(toast).toHaveCount(0);
}

export async function addPart(shop, { token }, details) {
  const img = '/illustrations/parts/clutch-cable.svg';
  const body = {
    name: 'Test Cable',
    description: 'A cable.',
    price: 19.99,
    minqty: 0,
    maxqty: 10,
    img,
    ...details,
  };
  return (await shop.api('POST', '/addpart', { token, body })).insertedId;
}

export async function placeOrder(shop, { token }, partId, orderData) {
  const body = { partId, orderData, phone: '555 0100' };
  const { insertedId } = await shop.api('POST', '/order', { token, body });
  return shop.api('GET', `/order/${insertedId}`, { token });
}
