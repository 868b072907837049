import type { SalesQuoteFilter } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import type { SelectQueryBuilder } from 'kysely';
import { can, type Principal, userOf } from '../../people/roles/access.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database, Tables, Transaction } from '../../platform/database/tables.ts';
import { holdsWords, searchText } from '../../platform/database/text.ts';
import { rowId } from '../../platform/database/values.ts';
import { digestOf } from '../../platform/digest.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { orderSearchText } from '../orders/order-search-text.ts';
import { type SalesQuoteLineRow, type SalesQuoteRow, salesQuoteNumber } from './sales-quote-tables.ts';

type Query = SelectQueryBuilder<Tables, 'sales_quotes', SalesQuoteRow>;

export function allSalesQuotes(db: Database): Query {
  return db.selectFrom('sales_quotes').selectAll();
}

/** A quote is found by what finds an order, and by its number and company. */
export function searchTextOf(quote: SalesQuoteRow, lines: { name: string; sku: string }[]): string {
  const { id, cust_name: name, company, email, phone } = quote;
  return searchText(salesQuoteNumber(id), company, orderSearchText({ name, email, phone }, lines));
}

export function filterSalesQuotes(db: Database, today: string, filter: SalesQuoteFilter = {}): Query {
  const { q, state, userId } = filter;
  let rows = allSalesQuotes(db);
  if (q) rows = rows.where(holdsWords('search_text', q));
  if (userId) rows = rows.where('user_id', '=', rowId(userId));
  if (state !== 'open' && state !== 'expired') return state ? rows.where('status', '=', state) : rows;
  return rows.where('status', '=', 'open').where('last_day', state === 'open' ? '>=' : '<', today);
}

async function requireAmong(rows: Query, id: string | number): Promise<SalesQuoteRow> {
  const row = await rows.where('id', '=', rowId(String(id))).executeTakeFirst();
  if (!row) throw notFound('quote');
  return row;
}

export function requireSalesQuote(db: Database, id: string | number): Promise<SalesQuoteRow> {
  return requireAmong(allSalesQuotes(db), id);
}

/** Take it after the user, and before the currency and any part. */
export function lockSalesQuote(trx: Transaction, id: string | number): Promise<SalesQuoteRow> {
  return requireAmong(allSalesQuotes(trx).forNoKeyUpdate(), id);
}

export interface Caller {
  principal: Principal;
  /** It may be the secret of a quote's link, which makes nobody more than a visitor elsewhere. */
  bearer: string;
}

export function isHeldBy({ token, user_id }: SalesQuoteRow, { principal, bearer }: Caller): boolean {
  if (can(principal, 'orders.enter')) return true;
  // Digests are compared, so that the time of the comparison says nothing of the secret.
  return token ? digestOf(token) === digestOf(bearer) : user_id === principal.user?.id;
}

/** Only the team, the quote's account or the holder of its link learns that a quote exists. */
export async function salesQuoteFor(db: Database, caller: Caller, id: string): Promise<SalesQuoteRow> {
  const quote = await allSalesQuotes(db).where('id', '=', rowId(id)).executeTakeFirst();
  if (quote && isHeldBy(quote, caller)) return quote;
  // A session that has ended gets the answer that leads to the login.
  userOf(caller);
  throw notFound('quote');
}

export function linesOfQuotes(db: Database, ...ids: number[]): Promise<SalesQuoteLineRow[]> {
  return db
    .selectFrom('sales_quote_lines')
    .selectAll()
    .where(isAmong(db, 'quote_id', ids))
    .orderBy('id')
    .execute();
}

export function successorOf(db: Database, { id }: SalesQuoteRow): Promise<SalesQuoteRow | undefined> {
  return allSalesQuotes(db).where('replaces_id', '=', id).executeTakeFirst();
}

export async function hasSalesQuotes(db: Database): Promise<boolean> {
  return Boolean(await db.selectFrom('sales_quotes').select('id').limit(1).executeTakeFirst());
}
