import { waitFor } from '@motorcycle-parts/shared/catalogue/parts/wait-words';
import { formatMinor, toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { SalesQuoteLine } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import { backorderOf } from '../../catalogue/parts/part-view.ts';
import { availableOf } from '../../catalogue/stock/stock.ts';
import { userById } from '../../people/users/users.ts';
import type { Database } from '../../platform/database/tables.ts';
import { conflict, Refusal } from '../../platform/http/refusal.ts';
import type { OrderDraft } from '../checkout/create-order.ts';
import { requireCredit } from '../orders/account-credit.ts';
import { addressOf } from '../orders/addresses.ts';
import { type Offer, offerOf, priceOffer, readOfferSettings, withParts } from './price-sales-quote.ts';
import { type SalesQuoteLineRow, type SalesQuoteRow, salesQuoteNumber } from './sales-quote-tables.ts';

/** What ordering an open quote would meet with at this moment. */
interface Outlook {
  obstacle?: Refusal;
  /** By the line's id. */
  waits: Map<number, Pick<SalesQuoteLine, 'waiting' | 'leadDays'>>;
  fitsAccount: boolean;
}

/** The quote with every price as its own, and its delivery as a method with one price, whatever the shop offers today. */
export function heldOffer(
  quote: SalesQuoteRow,
  rows: SalesQuoteLineRow[],
): Offer & Required<Pick<OrderDraft, 'quote'>> {
  const number = salesQuoteNumber(quote.id);
  const held = rows.map((row) => ({
    ...row,
    reason: row.reason ? `${row.reason} (quote ${number})` : `held by quote ${number}`,
  }));
  const method = {
    id: quote.delivery_method,
    name: quote.delivery_name,
    price: toMajor(quote.delivery_price, quote.currency),
    days: quote.delivery_days && JSON.parse(quote.delivery_days),
    freeAbove: null,
    trackingUrl: '',
  };
  const address = addressOf(quote);
  const deliveryMethods = address ? [{ ...method, countries: [address.country] }] : [];
  const settings = { pricesIncludeTax: Boolean(quote.tax_included), deliveryMethods };
  return { ...offerOf(quote, held), quote: { number, settings } };
}

async function refusalOf(check: Promise<unknown>): Promise<Refusal | undefined> {
  try {
    await check;
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Notes each line's wait on the way. An invoice must have the tax of its own day, so the quote's rates are not held. */
async function requireOrderable(
  db: Database,
  quote: SalesQuoteRow,
  rows: SalesQuoteLineRow[],
  waits: Outlook['waits'],
): Promise<void> {
  const offer = heldOffer(quote, rows);
  const settings = { ...(await readOfferSettings(db)), ...offer.quote.settings };
  const { currency } = settings;
  if (currency !== quote.currency)
    throw conflict(
      'currency_changed',
      `This quote is in ${quote.currency}, and the shop now sells in ${currency}.`,
    );

  const lines = await withParts(db, offer.lines);
  for (const [index, { part, quantity }] of lines.entries()) {
    const { waiting, leadDays } = waitFor(
      { maxqty: availableOf(part), ...backorderOf(part, settings) },
      quantity,
    );
    if (waiting)
      waits.set((rows[index] as SalesQuoteLineRow).id, { waiting, leadDays: leadDays ?? undefined });
  }
  const { total } = (await priceOffer(db, { ...offer, lines }, await userById(db, quote.user_id), settings))
    .priced;
  if (total !== quote.grand_total)
    throw conflict(
      'tax_changed',
      `The tax has changed, so this would now come to ${formatMinor(total, currency)}.`,
    );

  const short = lines.find(({ part, quantity }) => !part.backorder && quantity > availableOf(part));
  if (short)
    throw conflict(
      'not_available',
      `${short.part.name} is short: ${availableOf(short.part)} of ${short.quantity} in stock.`,
    );
}

/** It takes no lock, so `createOrder` has the last word. */
export async function outlookOf(
  db: Database,
  quote: SalesQuoteRow,
  rows: SalesQuoteLineRow[],
): Promise<Outlook> {
  const waits: Outlook['waits'] = new Map();
  const obstacle = await refusalOf(requireOrderable(db, quote, rows, waits));
  const fitsAccount =
    !obstacle && quote.grand_total > 0 && !(await refusalOf(requireCredit(db, quote, quote.grand_total)));
  return { obstacle, waits, fitsAccount };
}
