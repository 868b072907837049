import type { QuantityBreak } from '@motorcycle-parts/shared/catalogue/prices/lowest-price';
import { decimalsOf } from '@motorcycle-parts/shared/platform/money/currencies';
import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { markupOf } from '../../buying/suppliers/supplier-view.ts';
import { nextRevision } from '../../catalogue/parts/revision.ts';
import { convertFixedPrices } from '../../catalogue/price-groups/follow-changes.ts';
import { updateRows } from '../../platform/database/bulk.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { lockCurrency } from '../../platform/money/currency.ts';
import { hasMilestone } from '../../platform/settings/milestones.ts';
import { queueWebhooks } from '../../platform/webhooks/queue-webhooks.ts';
import { convertCoupons } from '../../selling/coupons/follow-changes.ts';

export async function hasRealCardMoney(db: Database): Promise<boolean> {
  const charged = db.selectFrom('card_intents').where('status', 'in', ['paid', 'stray', 'mismatch']);
  return (await countOf(charged.where('live', '=', 1))) > 0;
}

const HAS_SAMPLE = sql<SqlBool>`exists (
  select 1 from order_lines l join parts p on p.id = l.part_id where l.order_id = invoices.order_id and p.sample = 1
)`;

/**
 * The shop trades once the owner says so, a real card is charged, or she invoices a part of her own or only free text.
 * Practice with samples does not count.
 */
export async function isCurrencyLocked(db: Database): Promise<boolean> {
  if (await hasMilestone(db, 'trading')) return true;
  const sale = await db
    .selectFrom('invoices')
    .innerJoin('order_lines', 'order_lines.order_id', 'invoices.order_id')
    .leftJoin('parts', 'parts.id', 'order_lines.part_id')
    .select('invoices.id')
    .where((row) => row.or([row('parts.sample', '=', 0), row.not(HAS_SAMPLE)]))
    .limit(1)
    .executeTakeFirst();
  return sale !== undefined || hasRealCardMoney(db);
}

/** Payments, and the orders that will be invoiced without one. */
export async function countTakings(db: Database): Promise<number> {
  const onAccount = db
    .selectFrom('orders')
    .where('on_account', '=', 1)
    .where('fulfilment_status', '<>', 'cancelled');
  const payments =
    (await countOf(db.selectFrom('payments'))) + (await countOf(db.selectFrom('account_payments')));
  return payments + (await countOf(onAccount));
}

/** All of a shop's takings must be in one currency, so it cannot change while there is any payment, even for practice. */
export async function requireNoTakings(db: Database): Promise<void> {
  if (await isCurrencyLocked(db)) {
    throw conflict('currency_locked', 'The currency cannot change once the shop has started trading.');
  }
  if (await countTakings(db)) {
    throw conflict(
      'practice_payments',
      'Practice orders have been paid, or put on account, in the present currency. Remove the practice orders first.',
    );
  }
}

/** An amount keeps its face value. Going to a currency without decimals rounds it half up, but never to 0. */
function converted(amount: number, to: string): number {
  return decimalsOf(to) > 0 ? amount * 100 : Math.max(Math.round(amount / 100), 1);
}

/** The same for a column, in SQL. */
function convertedColumn(column: string, to: string): RawBuilder<number> {
  const amount = sql.ref(column);
  return decimalsOf(to) > 0
    ? sql`${amount} * 100`
    : sql`case when ${amount} between 1 and 49 then 1 else (${amount} + 50) / 100 end`;
}

async function convertBreaks(trx: Transaction, to: string): Promise<void> {
  const parts = await trx.selectFrom('parts').select(['id', 'breaks']).where('breaks', '<>', '[]').execute();
  for (const part of parts) {
    const breaks: QuantityBreak[] = JSON.parse(part.breaks);
    part.breaks = JSON.stringify(breaks.map((each) => ({ ...each, price: converted(each.price, to) })));
  }
  await updateRows(trx, 'parts', parts);
}

/** A markup's ending, such as 0.99, means nothing in a currency with other decimals. */
async function dropEndings(trx: Transaction): Promise<void> {
  const suppliers = await trx.selectFrom('suppliers').selectAll().where('markup', 'is not', null).execute();
  await updateRows(
    trx,
    'suppliers',
    suppliers.map((row) => ({ id: row.id, markup: JSON.stringify({ ...markupOf(row), ending: null }) })),
  );
}

/** Converts every price and cost of the catalogue, the credit limits, the coupons, and the history that crossed-out prices are taken from. */
export async function convertPrices(trx: Transaction, from: string, to: string): Promise<void> {
  if (from === to) return;
  const withLimit = trx.selectFrom('users').select('id').where('credit_limit', '>', 0);
  await withLimit.orderBy('id').forNoKeyUpdate().execute();
  await lockCurrency(trx);
  await requireNoTakings(trx);
  const live = await trx.selectFrom('parts').select('id').where('deleted_at', 'is', null).execute();
  await queueWebhooks(
    trx,
    'part.updated',
    live.map(({ id }) => id),
  );
  if (decimalsOf(from) === decimalsOf(to)) return;
  const revision = await nextRevision(trx);
  await trx.selectFrom('parts').select('id').orderBy('id').forNoKeyUpdate().execute();
  const terms = { price: convertedColumn('price', to), sale_price: convertedColumn('sale_price', to) };
  await trx
    .updateTable('parts')
    .set({
      ...terms,
      was_price: convertedColumn('was_price', to),
      cost: convertedColumn('cost', to),
      revision,
    })
    .execute();
  await trx.updateTable('past_prices').set(terms).execute();
  await trx
    .updateTable('supplies')
    .set({ cost: convertedColumn('cost', to) })
    .execute();
  for (const table of ['purchase_lines', 'receipt_lines'] as const)
    await trx
      .updateTable(table)
      .set({ cost: convertedColumn('cost', to) })
      .execute();
  await trx
    .updateTable('users')
    .set({ credit_limit: convertedColumn('credit_limit', to) })
    .where('credit_limit', '>', 0)
    .execute();
  await convertBreaks(trx, to);
  await convertFixedPrices(trx, (price) => converted(price, to));
  await convertCoupons(trx, (amount) => converted(amount, to));
  await dropEndings(trx);
}
