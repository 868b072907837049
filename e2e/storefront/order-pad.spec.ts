import { addPart, confirm, expectToast, NO_SAMPLES, openAs } from '../backoffice/steps.ts';
import { mailTo } from '../support/mail.ts';
import { expect, expectAccessible, signIn, test } from '../support/test.ts';
import { button, fill, link, mainMenu, region, tabTo } from './helpers.ts';

test.use(NO_SAMPLES);

test('a pasted list becomes a basket, a saved list and an enquiry', async ({ page, shop }) => {
  const [owner, rider] = [await shop.owner(), await shop.customer()];
  await shop.api('PUT', '/settings', {
    token: owner.token,
    body: { orderPad: true, quantityLimits: 'inclusive' },
  });
  const add = (name, sku, more) =>
    addPart(shop, owner, { name, sku, price: 10, minqty: 0, maxqty: 5, ...more });
  await add('Oil Filter', 'HF204');
  await add('Genuine Pads', '06455-MEL');
  await add('Pattern Pads', 'FA390', { numbers: ['06455-MEL'] });
  await add('Old Seal', 'SEAL-A', { hidden: true, supersededBy: await add('New Seal', 'SEAL-B') });
  const pad = page.getByLabel('Part numbers and quantities');
  const found = region(page, 'Parts found');

  await test.step('a visitor writes her list, which outlasts signing in', async () => {
    await page.goto('/order-pad');
    await pad.fill('3 x hf 204\n06455 MEL 2\nSEAL-A 9\nHF2O4\nXYZ-1 2');
    await expect(found.getByRole('status').last()).toHaveText('1 line ready, 4 to check');
    await expect(found).toContainText('Replaces SEAL-A');
    await expectAccessible(page);
    await signIn(page, rider);
    await page.goto('/blogs');
    await link(mainMenu(page), 'Order pad').click();
  });

  await test.step('she settles the lines, saves them and adds them without a mouse', async () => {
    await expect(found).toContainText('Several parts have this number');
    await pad.focus();
    await tabTo(page, page.getByRole('radio').first());
    await page.keyboard.press('ArrowDown');
    await button(page, 'Change to 5').press('Enter');
    await expect(found).toContainText('3 lines ready, 2 to check');
    await button(page, 'Edit HF2O4').press('Enter');
    await page.getByLabel('Number and quantity').fill('HF204');
    await page.keyboard.press('Enter');
    await expect(found).toContainText('4 lines ready, 1 to check');
    await expect(button(page, 'Edit HF204')).toBeFocused();
    await button(page, 'Save as a list').press('Enter');
    await page.keyboard.type('Service\n');
    await expect(found).toContainText('Saved as Service.');
    await page.keyboard.press('Control+Enter');
    await expect(found).toContainText('Added 4 lines to your basket. 1 line could not be added.');
    await expect(pad).toHaveValue('XYZ-1 2');
    await expect(link(page, 'Basket (11)')).toBeVisible();
  });

  await test.step('she asks about the rest', async () => {
    await button(page, 'Ask about the unknown number').press('Enter');
    await fill(page, { 'Bike (optional)': 'Sample 600' });
    await page.keyboard.press('Enter');
    await expect(found).toContainText('Your enquiry is sent');
    await expect(pad).toHaveValue('');
  });

  await test.step('ordering the list again counts what is in the basket', async () => {
    await button(page, 'Order').press('Enter');
    const list = page.getByRole('dialog', { name: 'Service' });
    await expect(list).toContainText('2 × Pattern Pads');
    await expect(list).toContainText('Only 5 can be ordered, and your basket and the lines above have 4.');
    await button(list, 'Add to basket').press('Enter');
    await expect(link(page, 'Basket (14)')).toBeVisible();
  });

  await test.step('the owner answers', async () => {
    await openAs(page, owner, '/admin');
    await page.getByRole('link', { name: '1 Enquiries' }).click();
    await button(page, `Answer ${rider.name}`).click();
    await expect(page.getByRole('dialog')).toContainText(/XYZ-1 2.*Sample 600/);
    await page.keyboard.type('We can get XYZ-1.');
    await confirm(page, 'Send answer');
    await expectToast(page, 'Answer written to a file');
    expect((await mailTo(shop, rider.email, 'Our answer')).text).toContain('We can get XYZ-1.');
  });

  await test.step('a sold-out part is swapped on the pad, and asked about on its page', async () => {
    const chain = await add('Old Chain', 'CH-1', { maxqty: 0, numbers: ['40530-MFJ'] });
    await add('Gold Chain', 'CH-2', { numbers: ['40530 mfj'] });
    await signIn(page, rider);
    await page.goto('/order-pad');
    await pad.fill('CH-1 x2');
    await page.getByRole('radio', { name: /Gold Chain.*Same number 40530-MFJ/ }).check();
    await button(page, 'Add to basket').click();
    await expect(link(page, 'Basket (2)')).toBeVisible();

    await page.goto(`/parts/${chain}?make=Honda&model=CBR600RR`);
    await expect(region(page, 'Parts with the same number')).toContainText('Gold Chain');
    await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
    await link(page, 'Ask about this part').click();
    await fill(page.getByRole('dialog'), {
      'Your question': 'When?',
      'VIN or frame number (optional)': 'pc40 123',
    });
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toContainText('Your enquiry is sent');
  });

  await test.step('the owner answers with a quote, and strikes the match', async () => {
    await openAs(page, owner, '/admin/enquiries');
    await expect(page.getByText('PC40123')).toBeVisible();
    await link(page, 'Answer with a quote').click();
    await button(page, 'Make the quote').click();
    await expectToast(page, 'Quote made and written to a file');
    expect((await mailTo(shop, rider.email, 'Quote Q-')).text).toMatch(/Honda CBR600RR.*1 × Old Chain/s);
    await link(region(page, 'Enquiry E2'), 'Old Chain').click();
    await button(page, 'Strike Gold Chain').click();
    await expect(button(page, 'Restore Gold Chain')).toBeVisible();
  });
});
