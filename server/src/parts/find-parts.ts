import { limitMargin } from '@motorcycle-parts/shared/parts/sellable-range';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { Database, Tables } from '../database/tables.ts';
import { rowId } from '../database/values.ts';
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

export function visibleParts(db: Database): PartQuery {
  return liveParts(db).where('parts.hidden', '=', 0);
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
