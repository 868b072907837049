import type { PartFilter } from '@motorcycle-parts/shared/parts/part-schemas';
import { limitMargin } from '@motorcycle-parts/shared/parts/sellable-range';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Database, Tables } from '../database/tables.ts';
import { holdsWords } from '../database/text.ts';
import { flag, rowId } from '../database/values.ts';
import { AVAILABLE } from '../stock/stock.ts';
import type { PartRow } from './part-tables.ts';

export type PartQuery = SelectQueryBuilder<Tables, 'parts', PartRow>;

export function liveParts(db: Database): PartQuery {
  return db.selectFrom('parts').selectAll('parts').where('parts.deleted_at', 'is', null);
}

/** `isInStock` in SQL. A test holds the two together. */
export function inStock(settings: Settings): Expression<SqlBool> {
  const margin = sql.lit(limitMargin(settings.quantityLimits));
  return sql`(${AVAILABLE} - ${margin} >= 1 and ${AVAILABLE} - ${margin} >= parts.minqty + ${margin})`;
}

export function filteredParts(db: Database, filter: PartFilter, settings: Settings): PartQuery {
  const { q, category, brand, visibility = 'visible' } = filter;
  let parts = liveParts(db);
  if (visibility !== 'all') parts = parts.where('hidden', '=', flag(visibility === 'hidden'));
  if (q) parts = parts.where(holdsWords('name_key', q));
  if (category) parts = parts.where('category', '=', category);
  if (brand) parts = parts.where('brand', '=', brand);
  if (filter.inStock !== undefined) {
    parts = parts.where((row) => (filter.inStock ? inStock(settings) : row.not(inStock(settings))));
  }
  return parts;
}

/** A slug that the part had before it was renamed finds it too. */
export async function findPart(db: Database, idOrSlug: string): Promise<PartRow | undefined> {
  const id = rowId(idOrSlug);
  if (id) return liveParts(db).where('id', '=', id).executeTakeFirst();
  const renamed = db.selectFrom('old_slugs').select('part_id').where('old_slugs.slug', '=', idOrSlug);
  return (
    (await liveParts(db).where('slug', '=', idOrSlug).executeTakeFirst()) ??
    liveParts(db).where('id', '=', renamed).executeTakeFirst()
  );
}
