import type { Transaction } from '../../platform/database/tables.ts';
import { revisionAfter } from '../../platform/database/values.ts';
import type { PriceRule } from '../prices/price-list.ts';
import { exceptionsOf } from '../prices/price-list.ts';

// Price groups follow changes that are made elsewhere. Each caller holds the catalogue's lock.

async function rewriteExceptions(
  trx: Transaction,
  change: (rules: PriceRule[]) => PriceRule[],
): Promise<void> {
  for (const group of await trx.selectFrom('price_groups').selectAll().execute()) {
    const exceptions = JSON.stringify(change(exceptionsOf(group)));
    if (exceptions === group.exceptions) continue;
    await trx
      .updateTable('price_groups')
      .set({ exceptions, revision: revisionAfter(group.revision) })
      .where('id', '=', group.id)
      .execute();
  }
}

/** An exception passes to the category that stands for its own, unless that has one already. */
export function moveExceptions(trx: Transaction, moves: Map<number, number>): Promise<void> {
  return rewriteExceptions(trx, (rules) =>
    rules.flatMap((rule) => {
      const categoryId = moves.get(rule.categoryId ?? 0);
      if (!categoryId || categoryId === rule.categoryId) return rule;
      const isTaken = rules.some((other) => other.categoryId === categoryId);
      return isTaken ? [] : { ...rule, categoryId };
    }),
  );
}

/** Fixed prices keep their face value, as list prices do. */
export function convertFixedPrices(trx: Transaction, convert: (minor: number) => number): Promise<void> {
  return rewriteExceptions(trx, (rules) =>
    rules.map((rule) => (rule.price ? { ...rule, price: convert(rule.price) } : rule)),
  );
}
