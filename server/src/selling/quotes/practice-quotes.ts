import type { Transaction } from '../../platform/database/tables.ts';

/** Removes the quotes that were never ordered and have only sample parts. Any other may be with a real customer. */
export async function removeSampleQuotes(trx: Transaction): Promise<void> {
  const withParts = trx
    .selectFrom('sales_quote_lines')
    .innerJoin('parts', 'parts.id', 'part_id')
    .select('quote_id');
  await trx
    .deleteFrom('sales_quotes')
    .where('order_id', 'is', null)
    .where('id', 'in', withParts.where('sample', '=', 1))
    .where('id', 'not in', withParts.where('sample', '=', 0))
    .execute();
}

/** Only for when every order is removed. */
export async function removeOrderedQuotes(trx: Transaction): Promise<void> {
  await trx.deleteFrom('sales_quotes').where('order_id', 'is not', null).execute();
}
