import { readFile } from 'node:fs/promises';
import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { loseAnswer, openShop, parcelOrder, units } from './order-steps.ts';
import {
  button,
  comeBack,
  confirm,
  expectToast,
  fact,
  NO_SAMPLES,
  openAs,
  openScreen,
  rows,
} from './steps.ts';

test.use(NO_SAMPLES);

async function paidOrder(shop) {
  const { owner, cable, lever } = await openShop(shop);
  const order = await parcelOrder(shop, owner, { [cable]: 3, [lever]: 1 }, { payment: 'paid' });
  return { owner, cable, order };
}

test('a refund is reviewed first, and a lost answer does not refund twice', async ({
  page,
  shop,
  expectError,
}) => {
  expectError(/ERR_FAILED.*api\/order/);
  const { owner, cable, order } = await paidOrder(shop);
  const dialog = page.getByRole('dialog');
  const desk = page.viewportSize();
  await openAs(page, owner, `/admin/orders/${order._id}`);
  await button(page, 'Refund').click();
  await confirm(page, 'Review refund');
  await expect(dialog).toContainText('this cancels the order');
  await expect(fact(page, 'Amount')).toHaveText('€100.00');
  await expectAccessibleAtBothWidths(page);
  await confirm(page, 'Go back');

  await dialog.getByLabel('Part of the order').check();
  await page.setViewportSize({ width: 390, height: 600 });
  await expect(button(dialog, 'Review refund')).toBeInViewport();
  await page.setViewportSize(desk);
  await units(dialog, 'Test Cable').fill('1');
  await dialog.getByLabel('Put the parts back on sale').check();
  await dialog.getByLabel('Reason').fill('One too many');
  await expectAccessibleAtBothWidths(page);
  await confirm(page, 'Review refund');
  await expect(fact(page, 'Of which tax')).toHaveText('€2.60');
  await expect(dialog).not.toContainText('cancels');
  await loseAnswer(page, '**/refunds');
  await confirm(page, 'Refund €15.00');
  await expect(dialog.getByRole('alert')).toContainText('The shop cannot be reached');
  // A refresh that fails must leave the dialog, and with it the key that guards the refund.
  await page.route(`**/api/order/${order._id}`, (route) => route.abort(), { times: 1 });
  await comeBack(page);
  await expect(page.getByText('This page may be out of date')).toBeVisible();
  await confirm(page, 'Refund €15.00');
  await expectToast(page, 'Refund made');
  await expect(page.getByRole('region', { name: 'Refunds' }).getByRole('listitem')).toHaveText([
    /€15\.00 refunded1 × Test Cable \(restocked\)One too many/,
  ]);
  expect(await shop.api('GET', `/parts/${cable}`, owner)).toMatchObject({ onHand: 3, reserved: 2 });
  await expectAccessibleAtBothWidths(page);
});

test('after a refund, the packing slip and the accountant’s files have what is left', async ({
  page,
  shop,
}) => {
  const { owner, order } = await paidOrder(shop);
  const body = { lines: [{ lineId: order.lines[0]._id, quantity: 1 }] };
  await shop.api('POST', `/order/${order._id}/refunds`, { token: owner.token, body });
  await shop.api('POST', `/order/${order._id}/ship`, { token: owner.token, body: {} });
  await openAs(page, owner, `/admin/orders/${order._id}`);
  await page.getByRole('link', { name: 'Packing slip' }).click();
  await expect(rows(page)).toHaveText(['2Test CableTC-1', '1Test Lever']);
  await expect(page.getByRole('main')).toContainText('2 Test Lane');
  await expect(page.getByRole('main')).not.toContainText('€');
  await expectAccessibleAtBothWidths(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('link').or(page.getByRole('button'))).toHaveCount(0);
  await page.emulateMedia({ media: 'screen' });

  const exported = async (name) => {
    const download = page.waitForEvent('download');
    await button(page, `Download ${name} CSV`).click();
    return readFile(await (await download).path(), 'utf8');
  };
  await openScreen(page, 'Reports');
  await expect(button(page, 'This month')).toHaveAttribute('aria-pressed', 'true');
  await expectAccessibleAtBothWidths(page);
  await page.getByLabel('From').fill(order.createdAt.slice(0, 10));
  await page.getByLabel('To', { exact: true }).fill('2999-12-31');
  expect(await exported('orders')).toMatch(
    /Test Rider.*partly refunded,shipped,Parcel,NL,EUR,94,6,17.35,yes,100,15/,
  );
  expect(await exported('tax')).toMatch(/invoice.*82.65,17.35,100,no,\s+.*credit note.*-12.4,-2.6,-15/);
});
