import type { PART_SORTS } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import { type Expression, sql } from 'kysely';
import type { Database } from '../../platform/database/tables.ts';
import { AVAILABLE } from '../stock/stock.ts';
import type { CatalogueIndex, Entry } from './catalogue-index.ts';

export type PartSort = (typeof PART_SORTS)[number];

const SORT_KEYS: Record<PartSort, Expression<unknown>> = {
  name: sql.ref('name_key'),
  price: sql.ref('price'),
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
  const rows = await db.selectFrom('parts').select('id').orderBy(SORT_KEYS[sort]).orderBy('id').execute();
  return rows.flatMap(({ id }) => index.byId.get(id) ?? []);
}

/** Every part in ascending order. The database sorts, and the answer is kept until a part changes. */
export function inOrderOf(db: Database, index: CatalogueIndex, sort: PartSort): Promise<Entry[]> {
  // A sale changes the stock but not the index, so an order by stock cannot be kept.
  if (sort === 'maxqty') return readOrder(db, index, sort);
  return index.rememberRead(`order:${sort}`, () => readOrder(db, index, sort));
}
