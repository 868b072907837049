import type { PART_SORTS } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { type Expression, sql } from 'kysely';
import type { Database } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import type { CurrentTerms } from '../parts/sale-terms.ts';
import type { PriceList } from '../prices/price-list.ts';
import { tradePriceOf } from '../prices/price-list.ts';
import { priceInSql } from '../prices/sales.ts';
import { AVAILABLE } from '../stock/stock.ts';
import type { CatalogueIndex, Entry } from './catalogue-index.ts';

export type PartSort = (typeof PART_SORTS)[number];

const SORT_KEYS: Record<Exclude<PartSort, 'price'>, Expression<unknown>> = {
  name: sql.ref('name_key'),
  minqty: sql.ref('minqty'),
  maxqty: AVAILABLE,
  sku: sql.ref('sku'),
  brand: sql.ref('brand'),
  category: sql.ref('category'),
};

export function inIdOrder(index: CatalogueIndex): Entry[] {
  return index.remember('order', () => [...index.byId.values()].sort((a, b) => a.id - b.id));
}

async function readOrder(db: Database, index: CatalogueIndex, sort: PartSort): Promise<Entry[]> {
  const key = sort === 'price' ? priceInSql(now()) : SORT_KEYS[sort];
  const rows = await db.selectFrom('parts').select('id').orderBy(key).orderBy('id').execute();
  return rows.flatMap(({ id }) => index.byId.get(id) ?? []);
}

async function readTradeOrder(db: Database, index: CatalogueIndex, list: PriceList): Promise<Entry[]> {
  const rows = await db
    .selectFrom('parts')
    .select(['id', 'brand', 'category_id', 'price', sql<number>`${priceInSql(now())}`.as('paid')])
    .execute();
  for (const row of rows) row.paid = Math.min(row.paid, tradePriceOf(list, row));
  return rows.sort((a, b) => a.paid - b.paid || a.id - b.id).flatMap(({ id }) => index.byId.get(id) ?? []);
}

/** Every part in ascending order, with prices as the buyer pays them. It is kept until a part or its price changes. */
export function inOrderOf(
  db: Database,
  index: CatalogueIndex,
  sort: PartSort,
  { latestSaleChange, priceList }: CurrentTerms,
): Promise<Entry[]> {
  // An order changes the stock but not the index, so an order by stock cannot be kept.
  if (sort === 'maxqty') return readOrder(db, index, sort);
  if (sort !== 'price') return index.rememberRead(`order:${sort}`, () => readOrder(db, index, sort));

  const key = `order:price:${priceList?.groupId ?? 'public'}`;
  const madeFrom = [latestSaleChange, priceList?.stamp].join();
  if (index.derived.get(`${key}:from`) !== madeFrom) {
    index.derived.set(`${key}:from`, madeFrom);
    index.derived.delete(key);
  }
  return index.rememberRead(key, () =>
    priceList ? readTradeOrder(db, index, priceList) : readOrder(db, index, sort),
  );
}
