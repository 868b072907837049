import { type SelectQueryBuilder, sql } from 'kysely';

/** How many rows a query would give. */
export async function countOf<DB, Table extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, Table, Row>,
): Promise<number> {
  const [row] = await query
    .clearSelect()
    .select(sql`count(*)`.as('count'))
    .$castTo<{ count: number }>()
    .execute();
  return row?.count ?? 0;
}
