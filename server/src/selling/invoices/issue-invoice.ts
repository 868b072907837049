import { TAX_SETTINGS } from '@motorcycle-parts/shared/catalogue/tax/tax-settings';
import { SELLER_SETTINGS } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { BRAND_SETTINGS } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { CALENDAR_SETTINGS } from '@motorcycle-parts/shared/platform/calendar/calendar-settings';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import type { Place } from '@motorcycle-parts/shared/platform/places/place-schemas';
import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import { INVOICE_SETTINGS } from '@motorcycle-parts/shared/selling/invoices/invoice-settings';
import { noTaxReason } from '@motorcycle-parts/shared/selling/invoices/no-tax-reason';
import { byRate } from '@motorcycle-parts/shared/selling/pricing/by-rate';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { gross } from '@motorcycle-parts/shared/selling/pricing/price-refund';
import { sql } from 'kysely';
import { dayOf } from '../../platform/calendar/calendar.ts';
import { insertAndRead, insertRow, prepared } from '../../platform/database/prepared.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import { flag } from '../../platform/database/values.ts';
import { transactionSettings } from '../../platform/settings/settings.ts';
import { addressOf } from '../orders/addresses.ts';
import { deliveryChargesOf, highestTaxRate } from '../orders/order-amounts.ts';
import type { OrderContents } from '../orders/order-contents.ts';
import { orderNumber } from '../orders/order-number.ts';
import type { LineRow, OrderRow } from '../orders/order-tables.ts';
import { accountRow, enterInAccount, termsOn } from './account-invoices.ts';
import { partiesOf } from './invoice-parties.ts';
import { amountsView, deliveryRows, type InvoiceRow, lineRow, rowView } from './invoice-rows.ts';
import { invoiceNumber } from './invoices.ts';

const countOne = prepared((db, { kind }: Pick<Invoice, 'kind'>) =>
  db
    .insertInto('invoice_counters')
    .values({ kind, last: 1 })
    .onConflict((known) => known.column('kind').doUpdateSet({ last: sql`invoice_counters.last + 1` }))
    .returning('last'),
);

/** Every other payment waits from here until the commit, so read all that can be read before. */
async function nextNumber(trx: Transaction, kind: Invoice['kind']): Promise<string> {
  const [{ last }] = (await countOne(trx, { kind })) as [{ last: number }];
  return invoiceNumber(kind, last);
}

const SETTINGS = {
  ...SELLER_SETTINGS,
  ...BRAND_SETTINGS,
  ...CALENDAR_SETTINGS,
  ...TAX_SETTINGS,
  ...INVOICE_SETTINGS,
};

export type Head = Pick<
  Invoice,
  'kind' | 'credits' | 'note' | 'taxRate' | 'noTaxReason' | 'reverseCharge' | 'amountDue'
> &
  Partial<Pick<Invoice, 'buyer' | 'deliveredTo'>>;

export async function issue(
  trx: Transaction,
  order: OrderRow,
  rows: InvoiceRow[],
  head: Head,
  place: Place = { country: order.tax_country, region: order.tax_region },
): Promise<string> {
  const { currency } = order;
  const taxes = byRate(rows);
  const rates = taxes.map(({ taxRate }) => taxRate);
  const whole = { net: sum(rows, (row) => row.net), tax: sum(rows, (row) => row.tax) };
  const settings = await transactionSettings(trx, SETTINGS);
  const number = await nextNumber(trx, head.kind);
  const day = dayOf(new Date(), settings.timeZone);
  const terms = order.on_account && head.kind === 'invoice' ? await termsOn(trx, order, day) : undefined;
  const invoice: Invoice = {
    noTaxReason: noTaxReason(settings, {
      rates,
      destination: addressOf(order),
      reverseCharge: Boolean(order.reverse_charge),
    }),
    reverseCharge: order.reverse_charge ? { countries: [place.country] } : undefined,
    ...head,
    number,
    date: day,
    orderNumber: orderNumber(order.id),
    reference: order.reference || undefined,
    ...terms,
    ...partiesOf(order, settings),
    ...(head.buyer && { buyer: head.buyer, deliveredTo: head.deliveredTo }),
    coupon: order.coupon_code,
    currency,
    taxIncluded: Boolean(order.tax_included),
    rows: rows.map((row) => rowView(order, row)),
    ...amountsView(whole, currency),
    taxes: taxes.map(({ taxRate, net, tax }) => ({
      rate: taxRate / RATE_PER_PERCENT,
      net: toMajor(net, currency),
      tax: toMajor(tax, currency),
    })),
  };
  // A credit note may correct such a sale after the rest of its order has been sent elsewhere.
  if (invoice.reverseCharge && !head.buyer) invoice.buyer.taxNumber = order.checked_vat_number;
  const sign = head.kind === 'invoice' ? 1 : -1;
  const row = {
    order_id: order.id,
    kind: head.kind,
    number,
    day,
    currency,
    total: sign * gross(whole),
    tax: sign * whole.tax,
    further: flag(
      head.kind === 'invoice' && (head.amountDue !== undefined || Boolean(order.account_invoiced)),
    ),
    tax_country: place.country,
    tax_region: place.region,
    content: JSON.stringify(invoice),
  };
  if (order.on_account) {
    const { id, total } = await insertAndRead(trx, 'invoices', row);
    const corrects = head.credits?.split(', ') ?? [];
    await enterInAccount(trx, order, { id, total, dueOn: terms?.dueOn ?? day, corrects });
  } else await insertRow(trx, 'invoices', row);
  return number;
}

function issueForGoods(
  trx: Transaction,
  order: OrderRow,
  contents: Pick<OrderContents, 'lines' | 'charges'>,
  goods: InvoiceRow[],
): Promise<string> {
  const withDelivery = !order.account_invoiced && (order.address || order.delivery_price);
  const rows = withDelivery ? [...goods, ...deliveryRows(order, contents)] : goods;
  const taxRate = highestTaxRate(contents.lines) / RATE_PER_PERCENT;
  return issue(trx, order, rows, { kind: 'invoice', credits: null, note: '', taxRate });
}

export async function issueInvoice(
  trx: Transaction,
  order: OrderRow,
  contents: OrderContents,
): Promise<void> {
  const rows = contents.lines.map((line) => lineRow(line));
  await issueForGoods(trx, order, contents, rows);
}

/** The invoice of a parcel on account, from the lines as they were before it. The first has the delivery. Gives the number. */
export async function issueParcelInvoice(
  trx: Transaction,
  order: OrderRow,
  parcel: { line: LineRow; units: number }[],
): Promise<string> {
  const rows = parcel.flatMap(({ line, units }) =>
    units ? accountRow(order, line, units, line.shipped) : [],
  );
  const lines = parcel.map(({ line }) => line);
  return issueForGoods(trx, order, { lines, charges: await deliveryChargesOf(trx, order.id) }, rows);
}

/** An invoice for what a change has added to a paid order. Gives the number. */
export function issueFurtherInvoice(
  trx: Transaction,
  order: OrderRow,
  rows: InvoiceRow[],
  due: number,
): Promise<string> {
  const taxRate = Math.max(...rows.map((row) => row.taxRate)) / RATE_PER_PERCENT;
  const amountDue = order.on_account ? undefined : toMajor(due, order.currency);
  return issue(trx, order, rows, { kind: 'invoice', credits: null, note: '', taxRate, amountDue });
}

/** The invoices' counter is locked before the credit notes'. Call this to issue a credit note and then an invoice. */
export async function lockInvoiceCounter(trx: Transaction): Promise<void> {
  await trx
    .selectFrom('invoice_counters')
    .select('last')
    .where('kind', '=', 'invoice')
    .forNoKeyUpdate()
    .execute();
}
