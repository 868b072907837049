import { formatDay } from '@motorcycle-parts/shared/platform/locale/locale';
import type { SalesQuoteState } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import type { Updateable } from 'kysely';
import { shopToday } from '../../platform/calendar/shop-today.ts';
import type { Database, Tables, Transaction } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { lockSalesQuote } from './find-sales-quotes.ts';
import { type SalesQuoteRow, salesQuoteNumber } from './sales-quote-tables.ts';

export function stateOn(today: string, { status, last_day }: SalesQuoteRow): SalesQuoteState {
  return status === 'open' && last_day < today ? 'expired' : status;
}

/** Refuses with the code `quote_` and the state that it is in, unless that is one of these. */
export async function requireState(
  db: Database,
  quote: SalesQuoteRow,
  ...allowed: SalesQuoteState[]
): Promise<void> {
  const state = stateOn(await shopToday(db), quote);
  if (allowed.includes(state)) return;
  const words = state === 'expired' ? `was valid through ${formatDay(quote.last_day)}` : `has been ${state}`;
  throw conflict(`quote_${state}`, `Quote ${salesQuoteNumber(quote.id)} ${words}.`);
}

export async function changeSalesQuote(
  trx: Transaction,
  { id }: SalesQuoteRow,
  changes: Updateable<Tables['sales_quotes']>,
): Promise<SalesQuoteRow> {
  return trx
    .updateTable('sales_quotes')
    .set(changes)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function withdrawSalesQuote(db: Database, id: string): Promise<SalesQuoteRow> {
  return db.transaction().execute(async (trx) => {
    const quote = await lockSalesQuote(trx, id);
    await requireState(trx, quote, 'open', 'expired', 'withdrawn');
    return changeSalesQuote(trx, quote, { status: 'withdrawn' });
  });
}
