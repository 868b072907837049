import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { openShop, parcelOrder } from './order-steps.ts';
import { fact, NO_SAMPLES, openAs, rows } from './steps.ts';

test.use(NO_SAMPLES);

test('an order is found by SKU and invoice number, and its invoice and credit note open in the back office', async ({
  page,
  shop,
}) => {
  const { owner, cable, lever } = await openShop(shop);
  const cables = await parcelOrder(shop, owner, { [cable]: 1 });
  const levers = await parcelOrder(shop, owner, { [lever]: 1 }, { payment: 'paid' });
  await shop.api('POST', `/order/${levers._id}/refunds`, {
    token: owner.token,
    body: { amount: 5, reason: 'Scratched' },
  });

  await openAs(page, owner, '/admin/orders');
  await page.getByLabel('Search').fill('tc-1');
  await expect(rows(page)).toHaveText([new RegExp(`#${cables.number}`)]);
  await page.getByLabel('Search').fill('INV-000001');
  await expect(rows(page)).toHaveText([new RegExp(`#${levers.number}`)]);
  await page.getByRole('link', { name: `#${levers.number}` }).click();

  await page.getByRole('link', { name: 'Invoice INV-000001' }).click();
  await expect(page).toHaveURL(`/admin/orders/${levers._id}/invoices/INV-000001`);
  await expect(page.getByRole('article')).toContainText(
    /Test Parts BV.*Tax number NL0001.*2 Test Lane.*Test Lever/s,
  );
  await expect(fact(page, 'Tax at 21%')).toHaveText('€9.54');
  await expect(fact(page, 'Total')).toHaveText('€55.00');
  await expectAccessibleAtBothWidths(page);
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download PDF' }).click();
  expect((await download).suggestedFilename()).toBe('INV-000001.pdf');

  await page.getByRole('link', { name: `Order #${levers.number}` }).click();
  await page.getByRole('link', { name: 'Credit note CN-000001' }).click();
  await expect(fact(page, 'Corrects invoice')).toHaveText('INV-000001');
  await expect(fact(page, 'Total credited')).toHaveText('€5.00');
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('Reason: Scratched')).toBeVisible();
  await expect(page.getByRole('link').or(page.getByRole('button'))).toHaveCount(0);
});
