import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import type { NewSalesQuote } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import type { UserRow } from '../../people/users/user-tables.ts';
import { lockUser, requirePerson } from '../../people/users/users.ts';
import { addDays, dayOf } from '../../platform/calendar/calendar.ts';
import { insertRows } from '../../platform/database/bulk.ts';
import { insertAndRead } from '../../platform/database/prepared.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now, rowId } from '../../platform/database/values.ts';
import { type Attempt, makeOnce } from '../../platform/http/idempotency.ts';
import { invalid } from '../../platform/http/refusal.ts';
import { holdCurrency } from '../../platform/money/currency.ts';
import { mergeLines } from '../checkout/wanted-lines.ts';
import { requireSaleLines } from '../counter/sale-rules.ts';
import { followReplacedQuote, linkQuote } from '../enquiries/quoted-enquiries.ts';
import { newGuestToken } from '../orders/guest-token.ts';
import { lineAmounts } from '../orders/order-amounts.ts';
import { requireDue } from '../payments/mark-paid.ts';
import { linesOfQuotes, lockSalesQuote, searchTextOf, successorOf } from './find-sales-quotes.ts';
import { queueSalesQuote } from './mail-sales-quote.ts';
import {
  type OfferSettings,
  offerOf,
  priceOffer,
  readOfferSettings,
  withParts,
} from './price-sales-quote.ts';
import { changeSalesQuote, requireState } from './sales-quote-state.ts';
import type { SalesQuoteRow } from './sales-quote-tables.ts';

function lastDayOf(asked: string | undefined, { timeZone, quoteDays }: OfferSettings): string {
  const today = dayOf(new Date(), timeZone);
  if (asked && (asked < today || asked > addDays(today, LIMITS.quoteDays)))
    throw invalid(`lastDay must be from today to ${LIMITS.quoteDays} days ahead.`);
  return asked ?? addDays(today, quoteDays);
}

/** A quote that it replaces must be locked. */
async function store(
  trx: Transaction,
  maker: UserRow,
  request: NewSalesQuote,
  replaced?: SalesQuoteRow,
): Promise<number> {
  if (replaced) {
    await requireState(trx, replaced, 'open', 'expired');
    await changeSalesQuote(trx, replaced, { status: 'replaced' });
  }
  requireSaleLines({ kind: 'user', user: maker }, request);
  await holdCurrency(trx);
  const settings = await readOfferSettings(trx);
  const { userId, extras, delivery = { method: COLLECTION.id } } = request;
  const buyer = userId ? await requirePerson(trx, userId) : null;
  const name = request.custName || buyer?.name;
  if (!name) throw invalid('custName is required.');
  const lines = await withParts(trx, mergeLines(request.lines));
  const { goods, columns, priced } = await priceOffer(trx, { lines, extras, delivery }, buyer, settings);
  requireDue(priced.total, settings.currency, request.grandTotal);

  const {
    tax_included,
    grand_total,
    delivery_method,
    delivery_name,
    delivery_price,
    delivery_days,
    address,
  } = columns;
  const quote = await insertAndRead(trx, 'sales_quotes', {
    status: 'open',
    user_id: buyer?.id ?? null,
    token: buyer ? null : newGuestToken(),
    cust_name: name,
    company: buyer?.company ?? '',
    email: request.email ?? buyer?.email ?? '',
    phone: request.phone,
    currency: settings.currency,
    tax_included,
    reverse_charge: columns.reverse_charge,
    grand_total,
    delivery_method,
    delivery_name,
    delivery_price,
    delivery_days,
    delivery_taxes: JSON.stringify(priced.delivery),
    address,
    note: request.note,
    last_day: lastDayOf(request.lastDay, settings),
    replaces_id: replaced?.id ?? null,
    made_by: maker.id,
    search_text: '',
    created_at: now(),
  });
  const rows = goods.lines.map(({ name, quantity, shelfPrice, taxClass }, index) => {
    const { part, ownPrice } = lines[index] ?? {};
    const { discount, ...amounts } = lineAmounts(priced, index);
    return {
      quote_id: quote.id,
      part_id: part?.id ?? null,
      name,
      sku: part?.sku ?? '',
      img: part?.img ?? '',
      quantity,
      shelf_price: shelfPrice,
      reason: ownPrice?.reason ?? '',
      tax_class: taxClass,
      ...amounts,
    };
  });
  await insertRows(trx, 'sales_quote_lines', rows);
  await changeSalesQuote(trx, quote, { search_text: searchTextOf(quote, rows) });
  if (replaced) await followReplacedQuote(trx, replaced.id, quote.id);
  else if (request.enquiryId) await linkQuote(trx, rowId(request.enquiryId), quote.id);
  if (request.mail) await queueSalesQuote(trx, quote);
  return quote.id;
}

export function makeSalesQuote(
  db: Database,
  maker: UserRow,
  request: NewSalesQuote,
  attempt: Attempt,
): Promise<number> {
  const { replacesId } = request;
  return db.transaction().execute(async (trx) => {
    if (request.userId) await lockUser(trx, rowId(request.userId));
    return makeOnce(trx, 'quote', maker.id, attempt, async () =>
      store(trx, maker, request, replacesId ? await lockSalesQuote(trx, replacesId) : undefined),
    );
  });
}

export function renewSalesQuote(db: Database, maker: UserRow, id: string): Promise<number> {
  return db.transaction().execute(async (trx) => {
    const quote = await lockSalesQuote(trx, id);
    const renewed = await successorOf(trx, quote);
    if (renewed) return renewed.id;
    const { cust_name: custName, email, phone, note, user_id } = quote;
    const offer = offerOf(quote, await linesOfQuotes(trx, quote.id));
    return store(
      trx,
      maker,
      { ...offer, custName, email, phone, note, userId: user_id?.toString(), mail: false },
      quote,
    );
  });
}
