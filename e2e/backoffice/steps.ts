import { expect } from '../support/test.ts';

/** Samples make a shop slower to start, and its lists slower to check. */
export const NO_SAMPLES = { shopEnv: { SAMPLE_DATA: 'false' } };

/** Arrives signed in, with one page load. */
export async function openAs(page, { token }, path) {
  const script = await page.addInitScript((value) => localStorage.setItem('accessToken', value), token);
  await page.goto(path);
  await script.dispose();
}

/** Follows the menu: a job, and then perhaps one of its screens. */
export async function openScreen(page, ...names) {
  const menu = page.getByRole('navigation', { name: 'Back office' });
  const isFolded = page.viewportSize().width < 900;
  for (const name of names) {
    if (isFolded) await button(page, 'Menu').click();
    await menu.getByRole('link', { name, exact: true }).click();
  }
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

/** Closes the notification as soon as it shows, so that the next one with the same words is known to be new. */
export async function expectToast(page, text) {
  const toast = page.locator('.MuiSnackbar-root').filter({ hasText: text });
  await expect(toast).toBeVisible();
  await expect(async () => {
    await page.locator('body').dispatchEvent('click');
    await expect(toast).toHaveCount(0, { timeout: 200 });
  }).toPass({ intervals: [0] });
}

/** Chooses from one of react-admin's selects. */
export async function choose(page, name, option) {
  await page.getByRole('combobox', { name }).click();
  await page.getByRole('option', { name: option, exact: true }).click();
}

/** Answers the browser's question about unsaved changes, which the action must raise. */
export async function whenAskedToLeave(page, answer, action) {
  const asked = page.waitForEvent('dialog').then((dialog) => dialog[answer]());
  await Promise.all([asked, action()]);
  // The router renders the answer only once the page has nothing else to do, and react-admin fails if a save ends first.
  // A person's next key leaves time for that, and a script's does not. A background task runs after all that is queued,
  // whereas Chromium can withhold an idle callback until it next draws the page.
  await page.evaluate(() => scheduler.postTask(() => {}, { priority: 'background' }));
}

/** Saves the part's form, and gives what was sent. */
export async function savePart(page) {
  const request = page.waitForRequest((each) => each.method() === 'PUT');
  await button(page, 'Save changes').click();
  await expectToast(page, 'Part saved');
  await expect(page.getByText('Unsaved changes')).toHaveCount(0);
  const { ifVersion, ...changes } = (await request).postDataJSON();
  expect(ifVersion).toEqual(expect.any(String));
  return changes;
}

export async function pick(page, name, typed, option = typed) {
  await page.getByRole('combobox', { name }).fill(typed);
  await page.getByRole('listbox').getByRole('option', { name: option }).click();
}

/** As when the owner comes back to the tab. */
export function comeBack(page) {
  return page.evaluate(() => dispatchEvent(new Event('visibilitychange')));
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
