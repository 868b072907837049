import sharp from 'sharp';
import { addPart, button, expectToast, NO_SAMPLES, openAs } from './backoffice/steps.ts';
import { card, link } from './storefront/helpers.ts';
import { expect, expectAccessibleAtBothWidths, test } from './support/test.ts';

test.use(NO_SAMPLES);

test('a part whose answer is lost is added once, and signing out in another tab leaves nothing behind', async ({
  page,
  context,
  shop,
  expectError,
}) => {
  const owner = await shop.owner();
  await addPart(shop, owner);
  const hoses = async () => (await shop.api('GET', '/parts')).filter(({ name }) => name === 'Test Hose');
  const notice = page.getByRole('status').filter({ hasText: 'Your earlier try went through' });
  page.on('dialog', (leaving) => leaving.accept());

  async function addHose() {
    await page.getByLabel('Name', { exact: true }).fill('Test Hose');
    await page.getByLabel('Description').fill('Braided.');
    await page.getByLabel('Price (USD)').fill('12');
    await page.getByLabel('Minimum quantity').fill('0');
    await page.getByLabel('Available quantity').fill('10');
    const buffer = await sharp({ create: { width: 40, height: 30, channels: 3, background: '#888' } })
      .png()
      .toBuffer();
    await page
      .getByLabel('Choose or drop a picture')
      .setInputFiles({ name: 'hose.png', mimeType: 'image/png', buffer });
    await expect(page.getByText('Replace the picture')).toBeVisible();
    await button(page, 'Add part').click();
  }

  await test.step('the part is entered again after a reload', async () => {
    await openAs(page, owner, '/admin/parts/create');
    expectError(/ERR_FAILED.*api\/addpart/);
    await page.route('**/api/addpart', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await addHose();
    await expect(page.getByRole('alert')).toContainText('The shop cannot be reached');
    await page.reload();
    await expect(notice).toContainText('The part was added');
    await expectAccessibleAtBothWidths(page);
    await addHose();
    await expectToast(page, 'Product add is Success. Your earlier try had gone through');
    await expect(notice).toHaveCount(0);
    expect(await hoses()).toHaveLength(1);
  });

  await test.step('she signs out in the storefront, with a form half filled in the back office', async () => {
    await page.goto('/admin/parts/create');
    await page.getByLabel('Description').fill('Half a thought');
    const tab = await context.newPage();
    await tab.goto('/');
    await button(card(tab, 'Test Cable'), 'Add to basket').click();
    await expect(link(tab, 'Basket (1)')).toBeVisible();
    await button(tab, 'SignOut').click();
    await expect(link(tab, 'Basket')).toBeVisible();
    await expect(page).toHaveURL(/\/login/);
    expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(
      /Cable|owner@/,
    );
  });
});
