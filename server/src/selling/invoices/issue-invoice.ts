import { SELLER_SETTINGS, sellerName } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { BRAND_SETTINGS } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { countryName } from '@motorcycle-parts/shared/platform/places/countries';
import type { ValuesOf } from '@motorcycle-parts/shared/platform/settings/setting';
import { addressLines } from '@motorcycle-parts/shared/selling/delivery/address-lines';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { Charge } from '@motorcycle-parts/shared/selling/pricing/price-refund';
import { sql } from 'kysely';
import { dayOf } from '../../platform/calendar/calendar.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { addressOf } from '../orders/addresses.ts';
import { linesOf } from '../orders/find-orders.ts';
import { chargeOf, highestTaxRate } from '../orders/order-amounts.ts';
import { orderNumber } from '../orders/order-number.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { deliveryRows, type InvoiceRow, lineRow } from './invoice-rows.ts';
import { invoiceNumber } from './invoices.ts';

async function nextNumber(trx: Transaction, kind: Invoice['kind']): Promise<string> {
  const { last } = await trx
    .insertInto('invoice_counters')
    .values({ kind, last: 1 })
    .onConflict((known) => known.column('kind').doUpdateSet({ last: sql`invoice_counters.last + 1` }))
    .returning('last')
    .executeTakeFirstOrThrow();
  return invoiceNumber(kind, last);
}

const INVOICE_SETTINGS = { ...SELLER_SETTINGS, ...BRAND_SETTINGS, ...CALENDAR_SETTINGS };

function sellerOf(settings: ValuesOf<typeof INVOICE_SETTINGS>): Invoice['seller'] {
  const { seller } = settings;
  const address = [...seller.address.split(/\r?\n/), countryName(seller.country)].filter(Boolean);
  return {
    name: sellerName(settings),
    address,
    taxNumber: seller.taxNumber,
    email: seller.email,
    phone: seller.phone,
  };
}

function buyerOf(order: OrderRow): Invoice['buyer'] {
  const address = addressOf(order);
  const lines = address ? addressLines(address).filter((line) => line !== order.cust_name) : [];
  return { name: order.cust_name, address: lines, email: order.email };
}

async function issue(
  trx: Transaction,
  order: OrderRow,
  rows: InvoiceRow[],
  head: Pick<Invoice, 'kind' | 'credits' | 'note'>,
): Promise<void> {
  const { currency } = order;
  const amounts = ({ total, tax }: Charge): Pick<Invoice, 'net' | 'tax' | 'total'> => ({
    net: toMajor(total - tax, currency),
    tax: toMajor(tax, currency),
    total: toMajor(total, currency),
  });
  const whole = { total: sum(rows, (row) => row.total), tax: sum(rows, (row) => row.tax) };
  const settings = await readShopSettings(trx, INVOICE_SETTINGS);
  const number = await nextNumber(trx, head.kind);
  const day = dayOf(new Date(), settings.timeZone);
  const invoice: Invoice = {
    ...head,
    number,
    date: day,
    orderNumber: orderNumber(order.id),
    seller: sellerOf(settings),
    buyer: buyerOf(order),
    currency,
    taxRate: highestTaxRate(await linesOf(trx, order.id)) / RATE_PER_PERCENT,
    taxIncluded: Boolean(order.tax_included),
    rows: rows.map((row) => ({ ...row, price: toMajor(row.price, currency), ...amounts(row) })),
    ...amounts(whole),
  };
  const sign = head.kind === 'invoice' ? 1 : -1;
  await trx
    .insertInto('invoices')
    .values({
      order_id: order.id,
      kind: head.kind,
      number,
      day,
      currency,
      total: sign * whole.total,
      tax: sign * whole.tax,
      content: JSON.stringify(invoice),
    })
    .execute();
}

export async function issueInvoice(trx: Transaction, order: OrderRow): Promise<void> {
  const lines = await linesOf(trx, order.id);
  const rows = lines.map((line) => lineRow(line, line.quantity, chargeOf(line)));
  if (order.address) rows.push(...(await deliveryRows(trx, order)));
  await issue(trx, order, rows, { kind: 'invoice', credits: null, note: '' });
}

/** Where the credit is not the price of the rows, one more row makes up the difference. */
export async function issueCreditNote(
  trx: Transaction,
  order: OrderRow,
  rows: InvoiceRow[],
  credit: Charge,
  note: string,
): Promise<void> {
  const total = credit.total - sum(rows, (row) => row.total);
  const tax = credit.tax - sum(rows, (row) => row.tax);
  const price = order.tax_included ? total : total - tax;
  const rest =
    total || tax
      ? [{ name: rows.length ? 'Adjustment' : 'Refund', sku: '', quantity: 1, price, total, tax }]
      : [];
  const { number } = await trx
    .selectFrom('invoices')
    .select('number')
    .where('order_id', '=', order.id)
    .where('kind', '=', 'invoice')
    .executeTakeFirstOrThrow();
  await issue(trx, order, [...rows, ...rest], { kind: 'credit_note', credits: number, note });
}
