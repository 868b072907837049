import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { field, openTab, saveSettings } from './settings-steps.ts';
import { button, expectToast, NO_SAMPLES, openAs, openScreen } from './steps.ts';

test.use(NO_SAMPLES);

test('the owner rearranges her home page, writes a page and links to it, watching the preview', async ({
  page,
  shop,
}) => {
  const preview = page.frameLocator('iframe');
  const group = (name) => page.getByRole('group', { name, exact: true });
  await openAs(page, await shop.owner(), '/admin/settings/home');
  for (const name of ['All parts', 'Reviews', 'Small cards'])
    await page.getByRole('switch', { name: `Show ${name}` }).click();
  await button(page, 'Move Figures up').click();
  await page.getByRole('button', { name: /^Large cards/ }).click();
  await button(page, 'Move card 3 up').click();
  await button(page, 'Remove card 1').click();
  await field(group('card 1'), 'Title').fill('Rain suits');
  await expect(preview.locator('#collections h3')).toHaveText(['Rain suits', 'Helmet']);
  expect(await (await page.request.get('/')).text()).not.toContain('Rain suits');

  await page.getByRole('button', { name: /^Figures/ }).click();
  await field(group('Figure 1'), 'Value').fill('250 and counting');
  await field(group('Figure 1'), 'Trend').selectOption('Up');
  await button(page, 'Save settings').click();
  await expect(group('Figure 1')).toContainText('at most 10 characters');
  await expectAccessibleAtBothWidths(page);
  await field(group('Figure 1'), 'Value').fill('250');
  await saveSettings(page);

  await openScreen(page, 'Pages');
  await page.getByRole('link', { name: 'New page' }).click();
  await field(page, 'Title').fill('Our workshop');
  await field(page, 'Text').fill('Open daily');
  await field(page, 'Text').selectText();
  await button(page, 'Bold').click();
  await expect(preview.locator('main strong')).toHaveText('Open daily');
  await button(page, 'Save page').click();
  await expectToast(page, 'Saved');
  await expect(field(page, 'Address')).toHaveValue('our-workshop');

  await openScreen(page, 'Website');
  await openTab(page, 'Menus', 'Website');
  await field(group('header link 2'), 'Label').fill('Workshop');
  await field(group('header link 2'), 'Leads to').fill('/pages/our-workshop');
  await field(page, 'Instagram').fill('not an address');
  await button(page, 'Save settings').click();
  await expect(field(page, 'Instagram')).toHaveAccessibleDescription(/https:/);
  await field(page, 'Instagram').fill('https://example.com/shop');
  await saveSettings(page);

  await page.goto('/');
  await expect(page.locator('main h2:visible')).toHaveText([
    'Business Summary',
    'Keep it on the road',
    'New Collections',
  ]);
  await expect(page.locator('#summary')).toContainText(/Customers\s*250\s*up/);
  await expect(page.locator('#collections h3')).toHaveText(['Rain suits', 'Helmet']);
  await expect(page.getByRole('link', { name: 'Instagram' })).toHaveAttribute(
    'href',
    'https://example.com/shop',
  );
  await page.getByRole('link', { name: 'Workshop' }).click();
  await expect(page.locator('main strong')).toHaveText('Open daily');
});
