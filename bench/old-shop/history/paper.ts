import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { byRate } from '@motorcycle-parts/shared/selling/pricing/by-rate';
import { RATE_PER_PERCENT } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { partiesOf } from '../../../server/src/selling/invoices/invoice-parties.ts';
import {
  amountsView,
  deliveryRow,
  type InvoiceRow,
  lineRow,
  rowView,
} from '../../../server/src/selling/invoices/invoice-rows.ts';
import { invoiceNumber } from '../../../server/src/selling/invoices/invoices.ts';
import { highestTaxRate } from '../../../server/src/selling/orders/order-amounts.ts';
import { orderNumber } from '../../../server/src/selling/orders/order-number.ts';
import type { Sale, World } from './sale.ts';

export const TERMS_DAYS = 30;

/** The order's invoice or, once it has one, a credit note. */
export function issue(world: World, sale: Sale, rows: InvoiceRow[]): { id: number; number: string } {
  const { time, settings, counters } = world;
  const { order, lines } = sale;
  const { currency } = order;
  const [kind, sign] = sale.invoice ? (['credit_note', -1] as const) : (['invoice', 1] as const);
  const [number, day] = [invoiceNumber(kind, ++counters[kind]), time.today()];
  const whole = { net: sum(rows, (row) => row.net), tax: sum(rows, (row) => row.tax) };
  const content = {
    noTaxReason: '',
    kind,
    credits: sale.invoice ?? null,
    note: '',
    taxRate: highestTaxRate(lines) / RATE_PER_PERCENT,
    number,
    date: day,
    orderNumber: orderNumber(order.id),
    ...(order.on_account && { dueOn: time.today(TERMS_DAYS), howToPay: '' }),
    ...partiesOf(order, settings),
    coupon: order.coupon_code,
    currency,
    taxIncluded: Boolean(order.tax_included),
    rows: rows.map((row) => rowView(order, row)),
    ...amountsView(whole, currency),
    taxes: byRate(rows).map(({ taxRate, net, tax }) => ({
      rate: taxRate / RATE_PER_PERCENT,
      net: toMajor(net, currency),
      tax: toMajor(tax, currency),
    })),
  };
  sale.invoice ??= number;
  return time.add('invoices', {
    order_id: order.id,
    kind,
    number,
    day,
    currency,
    total: sign * (whole.net + whole.tax),
    tax: sign * whole.tax,
    further: 0,
    tax_country: order.tax_country,
    tax_region: order.tax_region,
    content: JSON.stringify(content),
  });
}

export function issueInvoice(world: World, sale: Sale): { id: number; number: string } {
  const delivery = sale.delivery.map((share) => deliveryRow(sale.order, share));
  return issue(world, sale, [...sale.lines.map((line) => lineRow(line)), ...delivery]);
}
