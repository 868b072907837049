import { SELLER_SETTINGS, sellerName } from '@motorcycle-parts/shared/people/seller/seller-settings';
import { BRAND_SETTINGS } from '@motorcycle-parts/shared/platform/brand/brand-settings';
import { formatCount, formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import type { SalesQuote } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { type Attempt, makeOnce } from '../../platform/http/idempotency.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { queueMail } from '../../platform/mail/queue-mail.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import { answerByQuote } from '../enquiries/quoted-enquiries.ts';
import { newGuestToken } from '../orders/guest-token.ts';
import { linesOfQuotes, lockSalesQuote, searchTextOf } from './find-sales-quotes.ts';
import { changeSalesQuote, requireState } from './sales-quote-state.ts';
import type { SalesQuoteRow } from './sales-quote-tables.ts';
import { customersView, pageOf } from './sales-quote-view.ts';

function tableOf({
  lines,
  delivery,
  taxes,
  taxIncluded,
  grandTotal,
  currency,
}: SalesQuote): [string, string][] {
  const rows = lines.map(({ quantity, name, total }): [string, number] => [`${quantity} × ${name}`, total]);
  if (delivery.address) rows.push([delivery.name, delivery.price]);
  for (const { rate, tax } of taxes.filter((each) => each.rate > 0))
    rows.push([`${taxIncluded ? 'Includes tax' : 'Tax'} at ${formatCount(rate)}%`, tax]);
  rows.push(['Total', grandTotal]);
  return rows.map(([label, amount]) => [label, formatMoney(amount, currency)]);
}

export async function queueSalesQuote(trx: Transaction, row: SalesQuoteRow): Promise<void> {
  if (!row.email) throw conflict('no_email', 'This quote has no e-mail address to go to.');
  const quote = await customersView(trx, row);
  const seller = sellerName(await readShopSettings(trx, { ...SELLER_SETTINGS, ...BRAND_SETTINGS }));
  await queueMail(trx, {
    to: row.email,
    subject: `Quote ${quote.number} from ${seller}`,
    paragraphs: [
      `Here is your quote, which is also attached as PDF. Its prices hold through ${formatDay(quote.lastDay)}. Nothing is put aside until you order.`,
      quote.replaces ? `It replaces quote ${quote.replaces.number}.` : '',
      quote.note,
      quote.obstacle?.message ?? '',
    ].filter(Boolean),
    rows: tableOf(quote),
    action: { label: 'View and order', path: pageOf(row) },
    attachment: { salesQuoteId: row.id },
  });
  await changeSalesQuote(trx, row, { mailed_at: now() });
  await answerByQuote(trx, row);
}

/** A link with a secret is replaced, because the old one may have been mailed to somebody else. */
async function readdress(trx: Transaction, quote: SalesQuoteRow, email: string): Promise<SalesQuoteRow> {
  return changeSalesQuote(trx, quote, {
    email,
    token: quote.token && quote.email ? newGuestToken() : quote.token,
    search_text: searchTextOf({ ...quote, email }, await linesOfQuotes(trx, quote.id)),
  });
}

export function mailSalesQuote(
  db: Database,
  id: string,
  email: string | undefined,
  attempt: Attempt,
): Promise<number> {
  return db.transaction().execute(async (trx) => {
    const quote = await lockSalesQuote(trx, id);
    return makeOnce(trx, 'quote-mail', quote.id, attempt, async () => {
      await requireState(trx, quote, 'open');
      await queueSalesQuote(trx, email && email !== quote.email ? await readdress(trx, quote, email) : quote);
      return quote.id;
    });
  });
}
