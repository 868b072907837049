import { setImmediate } from 'node:timers/promises';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import type { Period } from '@motorcycle-parts/shared/platform/calendar/period-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { FULFILMENT_LABELS, PAYMENT_LABELS } from '@motorcycle-parts/shared/selling/orders/order-labels';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { addDays, dayOf } from '../../platform/calendar/calendar.ts';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { type Cell, csvText } from '../../platform/http/csv.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { taxesByPlace } from '../../selling/invoices/corrected-invoices.ts';
import { orderViews } from '../../selling/order-views/order-view.ts';
import { kindOf } from '../../selling/statements/statement-tables.ts';

const CHUNK = 500;

async function* csvOf<Row extends { id: number }>(
  header: string[],
  rowsAfter: (id: number) => Promise<Row[]>,
  cells: (rows: Row[]) => Cell[][] | Promise<Cell[][]>,
): AsyncGenerator<string> {
  yield csvText([header]);
  for (let rows = await rowsAfter(0); rows.length; rows = await rowsAfter((rows.at(-1) as Row).id)) {
    yield csvText(await cells(rows), false);
    await setImmediate();
  }
}

/** Every order placed in the period. Deleted ones are in it too: deleting only hides. */
export async function* ordersCsv(db: Database, { from, to }: Period): AsyncGenerator<string> {
  const { timeZone } = await readShopSettings(db, CALENDAR_SETTINGS);
  const placedOn = (time: string): string => dayOf(new Date(time), timeZone);
  const today = placedOn(now());
  // A day's margin each way covers every time zone. The exact days are picked below.
  const orders = db
    .selectFrom('orders')
    .selectAll()
    .where('created_at', '>=', addDays(from, -1))
    .where('created_at', '<', addDays(to < today ? to : today, 2));
  yield* csvOf(
    [
      'Order',
      'Date',
      'Customer',
      'E-mail',
      'Phone',
      'Parts',
      'Payment',
      'Fulfilment',
      'Delivery method',
      'Country',
      'Currency',
      'Goods',
      'Delivery',
      'Tax',
      'Prices include tax',
      'Total',
      'Refunded',
      'Discount',
      'Coupon',
      'Company',
      'VAT number',
      'On account',
      'Reference',
    ],
    (id) => orders.where('id', '>', id).orderBy('id').limit(CHUNK).execute(),
    async (rows) =>
      (
        await orderViews(
          db,
          rows.filter(({ created_at }) => placedOn(created_at) >= from && placedOn(created_at) <= to),
        )
      ).map((order) => [
        order.number,
        placedOn(order.createdAt),
        order.custName,
        order.email,
        order.phone,
        order.lines.map(({ quantity, name }) => `${quantity} × ${name}`).join(', '),
        PAYMENT_LABELS[order.paymentStatus],
        FULFILMENT_LABELS[order.fulfilmentStatus],
        order.delivery.name,
        order.delivery.address?.country ?? '',
        order.currency,
        order.totalPrice,
        order.delivery.price,
        order.tax,
        order.taxIncluded ? 'yes' : 'no',
        order.grandTotal,
        order.refundedTotal,
        order.discount,
        order.coupon,
        order.company,
        order.vatNumber,
        order.onAccount ? 'yes' : 'no',
        order.reference,
      ]),
  );
}

/**
 * A row for each rate of every invoice and credit note of the period. Credit notes are negative, so a column's sum is
 * the net.
 */
export function taxCsv(db: Database, { from, to }: Period): AsyncGenerator<string> {
  const invoices = db.selectFrom('invoices').selectAll().where('day', '>=', from).where('day', '<=', to);
  return csvOf(
    [
      'Date',
      'Number',
      'Kind',
      'Order',
      'Customer',
      'Country',
      'Region',
      'Tax rate',
      'Currency',
      'Net',
      'Tax',
      'Total',
      'Reverse charge',
      'VAT number',
    ],
    (id) => invoices.where('invoices.id', '>', id).orderBy('invoices.id').limit(CHUNK).execute(),
    (rows) =>
      rows.flatMap(({ day, number, kind, currency, content, tax_country, tax_region }) => {
        const invoice: Invoice = JSON.parse(content);
        const sign = kind === 'invoice' ? 1 : -1;
        return taxesByPlace(invoice, { country: tax_country, region: tax_region }).map(
          ({ country, region, taxRate, net, tax }) => [
            day,
            number,
            kind.replace('_', ' '),
            invoice.orderNumber,
            invoice.buyer.name,
            country,
            region,
            taxRate / RATE_PER_PERCENT,
            currency,
            ...[net, tax, net + tax].map((minor) => toMajor(sign * minor, currency)),
            taxRate === 0 && invoice.reverseCharge?.countries.includes(country) ? 'yes' : 'no',
            invoice.buyer.taxNumber ?? '',
          ],
        );
      }),
  );
}

/** Money that was paid back, and the reversal of a payment, are negative, so a column's sum is what was received. */
export async function* accountPaymentsCsv(db: Database, { from, to }: Period): AsyncGenerator<string> {
  const currency = await shopCurrency(db);
  const payments = db
    .selectFrom('account_payments')
    .innerJoin('users', 'users.id', 'user_id')
    .selectAll('account_payments')
    .select(['name', 'company', 'email'])
    .where('day', '>=', from)
    .where('day', '<=', to);
  yield* csvOf(
    [
      'Date',
      'Number',
      'Kind',
      'Reverses',
      'Customer',
      'Company',
      'E-mail',
      'Method',
      'Reference',
      'Currency',
      'Amount',
    ],
    (id) =>
      payments.where('account_payments.id', '>', id).orderBy('account_payments.id').limit(CHUNK).execute(),
    (rows) =>
      rows.map((row) => [
        row.day,
        row.id,
        kindOf(row),
        row.reverses_id,
        row.name,
        row.company,
        row.email,
        row.tender,
        row.reference,
        currency,
        toMajor(row.amount, currency),
      ]),
  );
}
