import { expect } from '../support/test.ts';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const region = (page, name) => page.getByRole('region', { name, exact: true });
export const card = (scope, name) => scope.getByRole('article', { name, exact: true });
export const mainMenu = (page) => page.getByRole('navigation', { name: 'Main' });

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) {
    await scope.getByLabel(label, { exact: true }).fill(value);
  }
}

export async function logIn(page, { email, password }) {
  await fill(page, { Email: email, Password: password });
  await button(page, 'Login').click();
}

export async function addPart(shop, owner, details) {
  const img = '/illustrations/parts/brake-pads.svg';
  const body = { description: 'For a test', img, minqty: 0, maxqty: 10, price: 19.99, ...details };
  return (await shop.api('POST', '/addpart', { token: owner.token, body })).insertedId;
}

/** Presses Tab until the control has the focus, as a keyboard user would. */
export async function tabTo(page, control) {
  await expect(control).toBeVisible();
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 40 && !(await hasFocus()); presses++) await page.keyboard.press('Tab');
  await expect(control).toBeFocused();
}
