import { toMajor, toMinor } from '@motorcycle-parts/shared/platform/money/money';
import { share, sum } from '@motorcycle-parts/shared/platform/money/share';
import { RATE_PER_PERCENT, type Taxed } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import { taxTotals } from '@motorcycle-parts/shared/selling/pricing/tax-totals';
import type {
  SalesQuote,
  SalesQuoteLine,
  SalesQuoteSummary,
} from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { userById } from '../../people/users/users.ts';
import { shopToday } from '../../platform/calendar/shop-today.ts';
import type { Database } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import type { Shop } from '../../platform/shop.ts';
import { enquiryIdOfQuote } from '../enquiries/quoted-enquiries.ts';
import { addressOf } from '../orders/addresses.ts';
import { taxedOf } from '../orders/order-amounts.ts';
import { orderNumber } from '../orders/order-number.ts';
import { linesOfQuotes, successorOf } from './find-sales-quotes.ts';
import { outlookOf } from './outlook.ts';
import { stateOn } from './sales-quote-state.ts';
import { type SalesQuoteLineRow, type SalesQuoteRow, salesQuoteNumber } from './sales-quote-tables.ts';

/** The secret goes in the fragment, which reaches no server's log. */
export function pageOf({ id, token }: SalesQuoteRow): string {
  return token ? `/quote?id=${id}#${token}` : `/dashboard/quotes/${id}`;
}

function summaryOf(row: SalesQuoteRow, lines: SalesQuoteLineRow[], today: string): SalesQuoteSummary {
  return {
    _id: String(row.id),
    number: salesQuoteNumber(row.id),
    state: stateOn(today, row),
    userId: row.user_id === null ? null : String(row.user_id),
    custName: row.cust_name,
    company: row.company,
    email: row.email,
    partsName: lines.map(({ name }) => name).join(', '),
    currency: row.currency,
    grandTotal: toMajor(row.grand_total, row.currency),
    lastDay: row.last_day,
    order: row.order_id ? { _id: String(row.order_id), number: orderNumber(row.order_id) } : null,
    mailedAt: row.mailed_at,
    createdAt: row.created_at,
  };
}

export async function salesQuoteSummaries(db: Database, rows: SalesQuoteRow[]): Promise<SalesQuoteSummary[]> {
  const today = await shopToday(db);
  const lines = groupBy(await linesOfQuotes(db, ...rows.map(({ id }) => id)), (line) => line.quote_id);
  return rows.map((row) => summaryOf(row, lines.get(row.id) ?? [], today));
}

function lineView(line: SalesQuoteLineRow, currency: string, forTeam: boolean): SalesQuoteLine {
  const { name, sku, img, quantity, reason } = line;
  const isOwnPrice = forTeam && (reason !== '' || line.part_id === null);
  return {
    _id: String(line.id),
    partId: String(line.part_id ?? ''),
    name,
    sku,
    img,
    quantity,
    price: toMajor(line.price, currency),
    total: toMajor(line.price * quantity, currency),
    net: toMajor(line.net, currency),
    taxRate: line.tax_rate / RATE_PER_PERCENT,
    taxClass: line.tax_class,
    waiting: 0,
    ...(isOwnPrice && { ownPrice: { price: toMajor(line.shelf_price, currency), reason } }),
  };
}

function named(id: number | null | undefined): SalesQuote['replaces'] {
  return id ? { _id: String(id), number: salesQuoteNumber(id) } : null;
}

async function viewOf(db: Database, row: SalesQuoteRow, forTeam: boolean): Promise<SalesQuote> {
  const { currency } = row;
  const lines = await linesOfQuotes(db, row.id);
  const summary = summaryOf(row, lines, await shopToday(db));
  const outlook = summary.state === 'open' ? await outlookOf(db, row, lines) : undefined;
  const goods = lines.map(taxedOf);
  return {
    ...summary,
    phone: row.phone,
    note: row.note,
    lines: lines.map((line) => ({ ...lineView(line, currency, forTeam), ...outlook?.waits.get(line.id) })),
    delivery: {
      method: row.delivery_method,
      name: row.delivery_name,
      price: toMajor(row.delivery_price, currency),
      address: addressOf(row),
    },
    totalPrice: toMajor(
      sum(lines, ({ price, quantity }) => price * quantity),
      currency,
    ),
    taxes: taxTotals([...goods, ...JSON.parse(row.delivery_taxes)], currency),
    taxIncluded: Boolean(row.tax_included),
    reverseCharge: Boolean(row.reverse_charge),
    obstacle: outlook?.obstacle ? { code: outlook.obstacle.code, message: outlook.obstacle.message } : null,
    fitsAccount: outlook?.fitsAccount ?? false,
    replaces: named(row.replaces_id),
    replacedBy: named((await successorOf(db, row))?.id),
  };
}

/** Each line's total is rounded once, as in her basket, so the amounts and the tax make the total exactly. */
function withoutTax(quote: SalesQuote, row: SalesQuoteRow): SalesQuote {
  const { currency } = row;
  const delivery = sum<Taxed>(JSON.parse(row.delivery_taxes), ({ net }) => net);
  const lines = quote.lines.map((line) => {
    const price = share(toMinor(line.net, currency), 1, line.quantity);
    return { ...line, price: toMajor(price, currency), total: line.net };
  });
  return {
    ...quote,
    lines,
    delivery: { ...quote.delivery, price: toMajor(delivery, currency) },
    totalPrice: toMajor(
      sum(lines, ({ net }) => toMinor(net, currency)),
      currency,
    ),
    taxIncluded: false,
  };
}

/** As her page, her mail and the PDF have it: without tax, if that is how she likes her prices. */
export async function customersView(db: Database, row: SalesQuoteRow): Promise<SalesQuote> {
  const quote = await viewOf(db, row, false);
  return quote.taxIncluded && (await userById(db, row.user_id))?.shows_net ? withoutTax(quote, row) : quote;
}

export async function teamsView({ db, url }: Shop, row: SalesQuoteRow): Promise<SalesQuote> {
  const maker = await userById(db, row.made_by);
  return {
    ...(await viewOf(db, row, true)),
    madeBy: maker?.name,
    link: url + pageOf(row),
    enquiryId: await enquiryIdOfQuote(db, row.id),
  };
}
