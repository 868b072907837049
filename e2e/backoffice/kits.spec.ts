import { expect, expectAccessible, PHONE, test } from '../support/test.ts';
import { button, confirm, expectToast, openAs, pick } from './steps.ts';

const BIKE = '/bikes/honda/crf450r?year=2012';

test('the owner makes a kit from a copy, and a workshop adds it at its own prices with a swap', async ({
  page,
  shop,
  request,
}) => {
  const owner = await shop.owner();
  const line = (name) => page.getByRole('group', { name, exact: true });
  await openAs(page, owner, '/admin/kits');
  await page.getByRole('link', { name: 'Copy the kit Top end rebuild' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Race rebuild');
  await button(page, 'Remove Top End Gasket Set').click();
  await pick(page, 'Add a part', 'iridium', 'Iridium Spark Plug');
  await expect(line('Iridium Spark Plug')).toContainText('Not listed for the Honda CRF450R');
  await line('Dowel Pin 10 × 14').getByLabel('Quantity').fill('4');
  await button(line('Forged Piston Kit 96 mm'), 'Add an alternative').click();
  await pick(page, 'Part', 'ring set', 'Piston Ring Set 96 mm');
  await confirm(page, 'Add');
  await expect(line('Forged Piston Kit 96 mm')).toContainText('or 1 × Piston Ring Set 96 mm');
  await button(page, 'Add kit').click();
  await expectToast(page, 'Kit added');
  await expect(page.getByRole('row', { name: /Race rebuild/ })).toContainText('1 part to check');
  expect(await (await request.get(BIKE)).text()).toMatch(/<h3[^>]*>Race rebuild<.*>Iridium Spark Plug<\/a>/s);

  const rider = await shop.customer();
  const asOwner = (method, path, body) => shop.api(method, path, { token: owner.token, body });
  const group = await asOwner('POST', '/price-groups', { name: 'Workshops', percent: 10 });
  await asOwner('PUT', `/user/trade/${rider.email}`, { priceGroupId: group.insertedId });
  await page.setViewportSize(PHONE);
  await openAs(page, rider, BIKE);
  const kit = page.getByRole('article', { name: 'Race rebuild' });
  await expect(kit).toContainText('Missing or short: Forged Piston Kit 96 mm');
  await expect(kit).toContainText('Not listed for this bike: Iridium Spark Plug');
  await expect(kit).toContainText('$34.56');
  await kit.getByRole('checkbox', { name: /Spark Plug/ }).uncheck();
  await button(kit.getByRole('listitem').filter({ hasText: 'Sold out' }), 'Swap').click();
  const swaps = page.getByRole('dialog').getByRole('listitem');
  await expect(swaps).toHaveText([/Ring Set.*Suggested by the shop/, /Cast Piston.*OEM number.*Fits your/]);
  await button(swaps.last(), 'Choose').click();
  await expect(kit).toContainText('$112.40');
  await button(kit, 'Add kit to basket').dblclick();
  await expect(kit).toContainText('Added 3 of the 4 parts to your basket.');
  await expectAccessible(page);

  await kit.getByRole('link', { name: 'Go to basket' }).click();
  await expect(page.getByRole('main').getByText('Fits your 2012 Honda CRF450R')).toHaveCount(3);
  await expect(page.getByRole('main')).toContainText('$112.40');
});
