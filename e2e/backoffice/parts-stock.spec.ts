import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import {
  addPart,
  button,
  comeBack,
  confirm,
  expectToast,
  fact,
  NO_SAMPLES,
  openAs,
  placeOrder,
  savePart,
} from './steps.ts';

test.use(NO_SAMPLES);

test('editing a part while it sells leaves the stock as the sales left it', async ({ page, shop }) => {
  const owner = await shop.owner();
  const rider = await shop.customer();
  const id = await addPart(shop, owner);
  const stored = () => shop.api('GET', `/parts/${id}`, owner);
  await openAs(page, owner, `/admin/parts/${id}`);
  await page.getByLabel('Description').fill('A better cable.');
  await placeOrder(shop, rider, id, 3);
  expect(await savePart(page)).toEqual({ description: 'A better cable.' });
  expect(await stored()).toMatchObject({ description: 'A better cable.', maxqty: 7, onHand: 10 });
  await expect(fact(page, 'Available quantity')).toHaveText('7');
  await expect(fact(page, 'On the shelf')).toHaveText('10');
  await expect(fact(page, 'Reserved for open orders')).toHaveText('3');

  // One is sold between the stock being saved and the page reading it back.
  async function sellBeforeAnswering(route) {
    const response = await route.fetch();
    await placeOrder(shop, rider, id, 1);
    await route.fulfill({ response });
  }
  await page.route(`**/api/parts/${id}/stock`, sellBeforeAnswering, { times: 1 });
  await button(page, 'Adjust stock').click();
  await page.getByLabel('Units', { exact: true }).fill('14');
  await page.getByLabel('Reason').fill('Delivery');
  await confirm(page, 'Adjust');
  await expectToast(page, 'The shelf now holds 24');
  await expect(fact(page, 'Available quantity')).toHaveText('20');

  // Coming back to the tab refreshes the stock and keeps the typing. A part needs no picture or description.
  await page.getByLabel('Description').fill('');
  await button(page, 'Remove the picture').click();
  await placeOrder(shop, rider, id, 2);
  await comeBack(page);
  await expect(fact(page, 'Available quantity')).toHaveText('18');
  await page.getByLabel('Hide from the shop').check();
  expect(await savePart(page)).toEqual({ description: '', images: [], hidden: true });
  expect(await stored()).toMatchObject({ maxqty: 18, onHand: 24, hidden: true });

  await page.getByLabel('Name').fill('Never saved');
  await button(page, 'Delete').click();
  await confirm(page, 'Delete');
  await expectToast(page, 'deleted');
  await expect(page.getByText('The shelves are empty')).toBeVisible();
});

test('stock is adjusted with a reason, and unsaved edits stay', async ({ page, shop }) => {
  const owner = await shop.owner();
  const id = await addPart(shop, owner, { maxqty: 30 });
  const dialog = page.getByRole('dialog');
  const history = page.getByRole('region', { name: 'Stock history' });
  await openAs(page, owner, `/admin/parts/${id}`);
  await page.getByText('Sizes and colours').click();
  await page.getByLabel('Family', { exact: true }).fill('Test Cables');
  const rider = await shop.customer();
  const orders = [];
  while (orders.length < 8) orders.push(await placeOrder(shop, rider, id, 1));
  async function adjust(kind, units, reason) {
    await button(page, 'Adjust stock').click();
    await dialog.getByRole('radio', { name: kind }).check();
    await dialog.getByLabel('Units', { exact: true }).fill(units);
    await dialog.getByLabel('Reason').fill(reason);
    await confirm(page, 'Adjust');
  }
  await adjust(/^Add/, '5', '');
  await expect(dialog.getByText('Reason is Required')).toBeVisible();
  await expect(dialog.getByText('The shelf holds 30, and will hold 35.')).toBeVisible();
  await expectAccessibleAtBothWidths(page);
  await dialog.getByLabel('Reason').fill('Delivery');
  await confirm(page, 'Adjust');
  await expectToast(page, 'The shelf now holds 35');
  await adjust(/^Take off/, '2', 'Dented');
  await expectToast(page, 'The shelf now holds 33');
  await adjust(/^Counted total/, '6', 'Year-end count');
  await expectToast(page, 'The shelf now holds 6');
  await expect(fact(page, 'Available quantity')).toHaveText('0');
  await expect(page.getByText('Open orders need 2 more than the shelf holds.')).toBeVisible();

  const lines = history.getByRole('list').first().getByRole('listitem');
  await expect(lines.first()).toHaveText(new RegExp(`Stocktake.*Year-end count.*${owner.name}.*−27 on`));
  await expect(lines.nth(1)).toHaveText(/Adjustment.*Dented.*−2 on the shelf/);
  await button(history, 'Go to next page').click();
  await expect(lines).toHaveText([/Ordered.*Test Rider 1.*\+1 reserved/, /Opening stock.*\+30/]);
  const orderLink = history.getByRole('link', { name: `#${orders[0].number}` });
  await expect(orderLink).toHaveAttribute('href', `/admin/orders/${orders[0]._id}`);
  expect(await savePart(page)).toEqual({ family: 'Test Cables' });
  expect(await shop.api('GET', `/parts/${id}`, owner)).toMatchObject({ onHand: 6 });
});
