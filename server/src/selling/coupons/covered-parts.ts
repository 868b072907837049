import { fold } from '@motorcycle-parts/shared/platform/text/fold';
import { sql } from 'kysely';
import type { PartRow } from '../../catalogue/parts/part-tables.ts';
import { isInList, listOf } from '../../platform/database/bulk.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { CouponRow } from './coupon-tables.ts';
import { scopeOf } from './coupon-tables.ts';

/** Pairs each of the categories with itself and with each category above it. */
const selectTrails = prepared((db, { ids }: { ids: unknown }) =>
  db
    .withRecursive('trail(start, id)', (inner) =>
      inner
        .selectFrom('categories')
        .select(['id as start', 'id'])
        .where(isInList(db, 'id', ids))
        .unionAll(
          inner
            .selectFrom('trail')
            .innerJoin('categories', 'categories.id', 'trail.id')
            .select(['trail.start', sql<number>`categories.parent_id`.as('id')])
            .where('categories.parent_id', 'is not', null),
        ),
    )
    .selectFrom('trail')
    .selectAll(),
);

async function inCategories(db: Database, parts: PartRow[], categoryIds: number[]): Promise<PartRow[]> {
  const filed = parts.flatMap(({ category_id }) => category_id ?? []);
  const trails = await selectTrails(db, { ids: listOf(db, filed) });
  const inside = new Set<unknown>(
    trails.filter(({ id }) => categoryIds.includes(id)).map(({ start }) => start),
  );
  return parts.filter(({ category_id }) => inside.has(category_id));
}

export async function coveredParts(db: Database, coupon: CouponRow, parts: PartRow[]): Promise<PartRow[]> {
  const { categoryIds, brands } = scopeOf(coupon);
  const brandKeys = brands.map(fold);
  const ofBrands = brands.length ? parts.filter(({ brand }) => brandKeys.includes(fold(brand))) : parts;
  return categoryIds.length ? inCategories(db, ofBrands, categoryIds) : ofBrands;
}
