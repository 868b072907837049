import { toMajor } from '@motorcycle-parts/shared/money/money';
import { sum } from '@motorcycle-parts/shared/pricing/share';
import type { Overview, Sales } from '@motorcycle-parts/shared/reports/report-schemas';
import { sql } from 'kysely';
import { countOf } from '../database/count.ts';
import type { Database } from '../database/tables.ts';
import { mailFolder } from '../mail/mail-files.ts';
import { filteredOrders } from '../orders/find-orders.ts';
import { addDays, dayOf } from '../settings/calendar.ts';
import { readSettings } from '../settings/settings.ts';
import type { Shop } from '../shop.ts';
import { lowStockParts } from '../stock/low-stock.ts';

export async function overview({ db, config, cards }: Shop): Promise<Overview> {
  return {
    toPack: await countOf(filteredOrders(db, { stage: 'to_pack' })),
    awaitingPayment: await countOf(filteredOrders(db, { stage: 'awaiting_payment' })),
    paymentProblems: await countOf(filteredOrders(db, { stage: 'problems' })),
    cardProblem: cards?.keyProblem() ?? null,
    lowStock: await countOf(lowStockParts(db, await readSettings(db))),
    mailProblems: await countOf(db.selectFrom('mails').where('last_error', 'is not', null)),
    mailFolder: mailFolder(config),
    orders: await countOf(db.selectFrom('orders')),
    payments: await countOf(db.selectFrom('payments')),
  };
}

/** Invoices less credit notes for each of the last days, so that it agrees with the accountant's export. */
export async function sales(db: Database, days: number): Promise<Sales> {
  const { currency, timeZone } = await readSettings(db);
  const first = addDays(dayOf(new Date(), timeZone), 1 - days);
  const sums = await db
    .selectFrom('invoices')
    .select([
      'day',
      sql<number>`sum(total)`.as('total'),
      sql<number>`sum(case when kind = 'invoice' then 1 else 0 end)`.as('orders'),
    ])
    .where('day', '>=', first)
    .where('currency', '=', currency)
    .groupBy('day')
    .execute();
  return {
    currency,
    total: toMajor(
      sum(sums, (day) => day.total),
      currency,
    ),
    orders: sum(sums, (day) => day.orders),
    days: Array.from({ length: days }, (_, index) => {
      const date = addDays(first, index);
      const { total = 0, orders = 0 } = sums.find(({ day }) => day === date) ?? {};
      return { date, total: toMajor(total, currency), orders };
    }),
  };
}
