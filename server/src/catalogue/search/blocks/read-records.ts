import { hash } from 'node:crypto';
import { sql } from 'kysely';
import { isAmong, isSqlite } from '../../../platform/database/bulk.ts';
import type { Database } from '../../../platform/database/tables.ts';
import type { PartRow } from '../../parts/part-tables.ts';
import type { PriceTerms } from '../../prices/price-tables.ts';

const DETAILS = [
  'name',
  'description',
  'sku',
  'barcode',
  'brand',
  'category',
  'category_id',
  'category_path',
  'family',
  'option_label',
  'tax_class',
  'shipping_class',
  'hidden',
  'universal',
  'has_fitment',
  'backorder',
  'minqty',
  'superseded_by',
  // The index keeps only whether there is one, but a category may borrow it, so a new picture must change the digest.
  'img',
] as const;

export type PartDetails = Pick<PartRow, (typeof DETAILS)[number]> & { hasWeight: number };
export type FitmentRow = [make: string, model: string, from: number | null, to: number | null, note: string];

/** What the index reads of a part. The details and lists are JSON, and are parsed only if `digest` shows a change. */
export interface PartRecord extends PriceTerms {
  id: number;
  revision: number;
  /** `PartDetails`, or null if the part is deleted. */
  details: string | null;
  /** `string[]`, without the SKU. */
  numbers: string;
  /** `FitmentRow[]`, in the spellings that were given. */
  fitment: string;
  digest: number;
}

const JSON_FUNCTIONS = {
  sqlite: { object: 'json_object', array: 'json_array', all: 'json_group_array' },
  postgres: { object: 'json_build_object', array: 'json_build_array', all: 'json_agg' },
};
const DETAIL_FIELDS = [
  ...DETAILS.map((name) => `'${name}', ${name}`),
  `'hasWeight', cast(weight is not null as integer)`,
].join();
/** As many hexadecimal digits as a number holds exactly. */
const DIGEST_DIGITS = 13;

/**
 * The parts with these ids, which must be in order. A part's lists are read after its row, so they may be newer than
 * its revision. That is harmless, since the newer revision has it read again.
 */
export async function readRecords(db: Database, ids: number[]): Promise<Map<number, PartRecord>> {
  const json = JSON_FUNCTIONS[isSqlite(db) ? 'sqlite' : 'postgres'];
  // The range says nothing new, but without statistics PostgreSQL would otherwise read the whole table.
  const isWanted = (column: string) =>
    sql<boolean>`${isAmong(db, column, ids)} and ${sql.ref(column)} between ${ids[0]} and ${ids.at(-1)}`;

  async function lists(table: 'fitment' | 'part_numbers', item: string, first: number) {
    const rows = await db
      .selectFrom(table)
      .select(['part_id', sql.raw<string>(`cast(${json.all}(${item} order by position) as text)`).as('list')])
      .where(isWanted('part_id'))
      .where('position', '>=', first)
      .groupBy('part_id')
      .execute();
    return new Map(rows.map(({ part_id, list }) => [part_id, list]));
  }

  const details = `case when deleted_at is null then cast(${json.object}(${DETAIL_FIELDS}) as text) end`;
  const rows = await db
    .selectFrom('parts')
    .select(['id', 'revision', 'price', 'sale_price', 'sale_starts_at', 'sale_ends_at'])
    .select(sql.raw<string | null>(details).as('details'))
    .where(isWanted('id'))
    .execute();
  const [numbersOf, fitmentOf] = await Promise.all([
    lists('part_numbers', 'number', 1),
    lists('fitment', `${json.array}(make, model, year_from, year_to, note)`, 0),
  ]);
  return new Map(
    rows.map((row) => {
      const [numbers, fitment] = [numbersOf.get(row.id) ?? '[]', fitmentOf.get(row.id) ?? '[]'];
      const hex = row.details ? hash('sha1', row.details + numbers + fitment) : '0';
      const digest = Number.parseInt(hex.slice(0, DIGEST_DIGITS), 16);
      return [row.id, Object.assign(row, { numbers, fitment, digest })];
    }),
  );
}
