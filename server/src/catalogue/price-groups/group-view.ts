import { joinPath } from '@motorcycle-parts/shared/catalogue/categories/category-path';
import type { PriceGroup } from '@motorcycle-parts/shared/catalogue/price-groups/price-group-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { sql } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import { readStoredTree } from '../categories/stored-tree.ts';
import type { PriceGroupRow } from '../prices/group-tables.ts';
import type { PriceRule } from '../prices/price-list.ts';
import { exceptionsOf, shownPercent } from '../prices/price-list.ts';

/** Gives what a rule is about, in words. That is empty for a part or a category that does not exist. */
export async function readRuleNames(db: Database, rules: PriceRule[]): Promise<(rule: PriceRule) => string> {
  const tree = await readStoredTree(db);
  const parts = await db
    .selectFrom('parts')
    .select(['id', 'name'])
    .where(
      isAmong(
        db,
        'id',
        rules.flatMap(({ partId }) => partId ?? []),
      ),
    )
    .where('deleted_at', 'is', null)
    .execute();
  const names = new Map(parts.map(({ id, name }) => [id, name]));
  return ({ partId = 0, brand, categoryId = null }) =>
    brand ?? names.get(partId) ?? joinPath(tree.pathOf(categoryId));
}

/** By the group's id. */
export async function countCustomers(db: Database): Promise<Map<number | null, number>> {
  const rows = await db
    .selectFrom('users')
    .select(['price_group_id', sql<number>`count(*)`.as('count')])
    .where('price_group_id', 'is not', null)
    .groupBy('price_group_id')
    .execute();
  return new Map(rows.map((row) => [row.price_group_id, row.count]));
}

export async function groupViews(db: Database, rows: PriceGroupRow[]): Promise<PriceGroup[]> {
  const currency = await shopCurrency(db);
  const customers = await countCustomers(db);
  const nameOf = await readRuleNames(db, rows.flatMap(exceptionsOf));
  return rows.map((row) => ({
    _id: String(row.id),
    name: row.name,
    percent: shownPercent(row.percent),
    exceptions: exceptionsOf(row).map((rule) => ({
      partId: rule.partId?.toString(),
      brand: rule.brand,
      categoryId: rule.categoryId?.toString(),
      name: nameOf(rule),
      percent: rule.percent && shownPercent(rule.percent),
      price: rule.price && toMajor(rule.price, currency),
    })),
    customers: customers.get(row.id) ?? 0,
  }));
}
