import assert from 'node:assert/strict';
import type { Overview, Sales } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { parse } from 'csv-parse/sync';
import { addDays } from '../../server/src/platform/calendar/calendar.ts';
import { asOwner, type OldShop, readApi } from './running-shop.ts';

// Times the accountant's files for all five years, and for the last year to show that the time is linear.

const TARGET_SECONDS = 10;
/** How many times as long a row of five years may take as a row of one. A quadratic file takes five times as long. */
const MOST_SLOWING = 2;

type Row = Record<string, string>;

async function download(shop: OldShop, name: string, from: string, to: string) {
  const start = performance.now();
  const text = await (await asOwner(shop, 'GET', `/api/reports/${name}.csv?from=${from}&to=${to}`)).text();
  const seconds = (performance.now() - start) / 1000;
  return { seconds, text, rows: text.split('\r\n').length - 2 };
}

export async function measureDownloads(shop: OldShop): Promise<void> {
  const { orders } = await readApi<Overview>(shop, '/reports/overview');
  const sales = await readApi<Sales>(shop, '/reports/sales?days=365');
  const today = sales.days.at(-1)?.date as string;
  for (const name of ['tax', 'orders', 'account-payments']) {
    const year = await download(shop, name, addDays(today, -364), today);
    const all = await download(shop, name, '2000-01-01', today);

    assert.ok(all.text.endsWith(year.text.slice(-1000)), 'both files end alike');
    if (name === 'orders') assert.equal(all.rows, orders);
    if (name === 'tax') {
      const cents = sum(parse<Row>(year.text, { columns: true }), (row) =>
        Math.round(100 * Number(row.Total)),
      );
      assert.equal(cents, Math.round(100 * sales.total));
    }

    const slowing = all.seconds / all.rows / (year.seconds / year.rows);
    const isMiss = all.seconds > TARGET_SECONDS || slowing > MOST_SLOWING;
    if (isMiss) process.exitCode = 1;
    console.log(
      `${name}.csv: ${all.rows} rows in ${all.seconds.toFixed(2)} s (target ${TARGET_SECONDS} s), and the last year's ${year.rows} in ${year.seconds.toFixed(2)} s${isMiss ? '  MISSED' : ''}`,
    );
  }
}
