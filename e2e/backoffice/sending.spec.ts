import { readFile } from 'node:fs/promises';
import { parse } from 'csv-parse/sync';
import { expect, expectAccessibleAtBothWidths, test } from '../support/test.ts';
import { parcelOrder, SETTINGS } from './order-steps.ts';
import { addPart, button, NO_SAMPLES, openAs, openScreen } from './steps.ts';

test.use(NO_SAMPLES);

/** Counts the mouse's clicks, and keeps what would be printed, since this browser has no printer. */
function watchPage() {
  window.clicks = 0;
  addEventListener('pointerdown', () => window.clicks++, true);
  window.print = () => {
    window.printed = [...document.querySelectorAll('article')].map((sheet) => ({
      text: sheet.textContent,
      bars: sheet.querySelectorAll('svg[aria-label^=Barcode] rect').length,
    }));
  };
}

test('sixty ready orders go out in ten clicks or fewer', async ({ page, shop }) => {
  const owner = await shop.owner();
  await shop.api('PUT', '/settings', { token: owner.token, body: { ...SETTINGS, warehouse: true } });
  const pads = await addPart(shop, owner, {
    name: 'Pads',
    barcode: '036000291452',
    bin: 'A-10',
    maxqty: 200,
  });
  const cable = await addPart(shop, owner, { name: 'Cable', bin: 'A-2', maxqty: 200 });
  await addPart(shop, owner, { name: 'Chain', sku: 'CHAIN-520-118' });
  const place = () => parcelOrder(shop, owner, { [pads]: 2, [cable]: 1 }, { payment: 'paid' });
  await Promise.all(Array.from({ length: 60 }, place));
  await page.addInitScript(watchPage);
  await openAs(page, owner, '/admin');

  await openScreen(page, 'Warehouse');
  await button(page, 'Start a round of 60').click();
  await button(page, 'Print pick list and slips').click();
  const [list, ...slips] = await (await page.waitForFunction(() => window.printed)).jsonValue();
  expect(list.text).toMatch(/A-260Cable#1001, #1002.*A-10120Pads#1001\s×\s2/);
  expect(slips.filter(({ bars }) => bars > 10)).toHaveLength(60);

  const late = await place();
  const download = page.waitForEvent('download');
  await button(page, 'Sendcloud').click();
  const labels = parse(await readFile(await (await download).path()), { columns: true });
  expect(labels).toHaveLength(60);

  await test.step('two of them are packed by scanner, without the mouse', async () => {
    await page.getByRole('link', { name: 'Pack with a scanner' }).click();
    await expect(page.getByRole('textbox', { name: 'Scan' })).toBeFocused();
    for (const [codes, words] of [
      [['1007'], 'Order #1007 is open'],
      [['CHAIN-520-118'], 'Wrong part. Chain'],
      [['036000291452', '0036000291452', '036000291452'], 'One too many'],
      [[''], 'Not finished: 1 more of Cable'],
      [['+', 'TRACK00001007'], 'Order #1007 is shipped as TRACK00001007. Order #1008 is open'],
      [['036000291452', '+', '+', ''], 'Order #1008 is shipped. Order #1009 is open'],
    ]) {
      await page.keyboard.type(`${codes.join('\n')}\n`);
      await expect(page.getByRole('main').getByRole('status')).toContainText(words);
    }
    await expectAccessibleAtBothWidths(page);
    await page.getByRole('link', { name: 'Round 1' }).click();
  });

  const rows = labels.map(({ 'Order reference': reference }) => `${reference},TRACK0000${reference}`);
  const buffer = Buffer.from(['Order number,Tracking number', ...rows].join('\n'));
  const chooser = page.waitForEvent('filechooser');
  await page.getByLabel("Choose or drop the carrier's file").click();
  await (await chooser).setFiles({ name: 'parcels.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Ship 58 parcels and add 1 number').click();
  await expect(page.getByText('60 of 60 parcels shipped')).toBeVisible();

  // The browser's own dialogs take one click each: to print, and to choose the file.
  expect((await page.evaluate(() => window.clicks)) + 2).toBeLessThanOrEqual(10);
  const orders = (await shop.api('GET', '/order?range=[0,99]', owner)).reverse();
  expect(
    orders.map(({ fulfilmentStatus, delivery }) => `${fulfilmentStatus} ${delivery.trackingNumber}`),
  ).toEqual([...labels.map((_, index) => `shipped TRACK0000${1001 + index}`), 'open ']);
  expect(orders.at(-1)._id).toBe(late._id);
});
