import { STOCK_SETTINGS } from '@motorcycle-parts/shared/catalogue/stock/stock-schemas';
import type { Overview, Sales } from '@motorcycle-parts/shared/office/reports/report-schemas';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { MONEY_SETTINGS } from '@motorcycle-parts/shared/platform/money/money-settings';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { sql } from 'kysely';
import { lowStockParts } from '../../catalogue/parts/low-stock.ts';
import { SALE_SETTINGS } from '../../catalogue/parts/sale-terms.ts';
import { addDays, dayOf } from '../../platform/calendar/calendar.ts';
import { countOf } from '../../platform/database/count.ts';
import { readerOf } from '../../platform/database/reader.ts';
import type { Database } from '../../platform/database/tables.ts';
import { mailFolder } from '../../platform/mail/mail-files.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { filteredEnquiries } from '../../selling/enquiries/find-enquiries.ts';
import { filteredOrders } from '../../selling/order-views/filter-orders.ts';
import { countOverdueAccounts } from '../../selling/statements/debtors.ts';
import { hasBackupFailed } from '../backups/daily-backup.ts';
import { countTakings } from '../trading/change-currency.ts';
import { countTroubledEndpoints } from '../webhooks/endpoints.ts';

export async function overview({ config, cards, ...shop }: Shop): Promise<Overview> {
  const db = readerOf(shop.db);
  return {
    toPack: await countOf(filteredOrders(db, { stage: 'to_pack' })),
    awaitingPayment: await countOf(filteredOrders(db, { stage: 'awaiting_payment' })),
    paymentProblems: await countOf(filteredOrders(db, { stage: 'problems' })),
    cardProblem: cards?.keyProblem() ?? null,
    overdueAccounts: await countOverdueAccounts(db),
    lowStock: await countOf(
      lowStockParts(db, await readShopSettings(db, { ...STOCK_SETTINGS, ...SALE_SETTINGS })),
    ),
    enquiries: await countOf(filteredEnquiries(db, { status: 'open' })),
    mailProblems: await countOf(db.selectFrom('mails').where('last_error', 'is not', null)),
    mailFolder: mailFolder(config),
    webhookProblems: await countTroubledEndpoints(db),
    backupFailed: hasBackupFailed(config),
    orders: await countOf(db.selectFrom('orders')),
    payments: await countTakings(db),
  };
}

/** Invoices less credit notes for each of the last days, so that it agrees with the accountant's export. */
export async function sales(db: Database, days: number): Promise<Sales> {
  const { currency, timeZone } = await readShopSettings(db, { ...MONEY_SETTINGS, ...CALENDAR_SETTINGS });
  const first = addDays(dayOf(new Date(), timeZone), 1 - days);
  const sums = await db
    .selectFrom('invoices')
    .select([
      'day',
      sql<number>`sum(total)`.as('total'),
      sql<number>`sum(case when kind = 'invoice' and further = 0 then 1 else 0 end)`.as('orders'),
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
