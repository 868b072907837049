import type {
  CountedFilter,
  CountedLine,
  Stocktake,
  StocktakeDetail,
} from '@motorcycle-parts/shared/catalogue/stocktakes/stocktake-schemas';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { type Selectable, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import { countOf } from '../../platform/database/count.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { digestOf } from '../../platform/digest.ts';
import { notFound } from '../../platform/http/refusal.ts';
import { shopCurrency } from '../../platform/money/currency.ts';
import type { PartRow } from '../parts/part-tables.ts';
import type { StocktakeRow } from './stocktake-tables.ts';

export type CountedRow = Selectable<Tables['stocktake_lines']> &
  Pick<PartRow, 'name' | 'sku' | 'bin' | 'cost' | 'on_hand' | 'reserved'> & { in_doubt: number };

// Goods that come and go after a count leave its difference as it is. A correction does not: it may have put the same
// mistake right. Nor can a count be right if more has left since than it found.
const OVERTAKEN = sql`(on_hand + counted - expected < 0 or exists (
  select 1 from stock_movements m
  where m.part_id = parts.id and m.id > last_movement and m.on_hand_change <> 0
    and m.reason in ('adjustment', 'stocktake', 'import', 'practice')))`;

export async function requireStocktake(db: Database, id: string): Promise<StocktakeRow> {
  const row = await db.selectFrom('stocktakes').selectAll().where('id', '=', rowId(id)).executeTakeFirst();
  if (!row) throw notFound('stocktake');
  return row;
}

export function countedLines(
  db: Database,
  { id, status }: StocktakeRow,
  show?: CountedFilter['show'],
): SelectQueryBuilder<Tables, 'stocktake_lines' | 'parts', CountedRow> {
  const inDoubt =
    status === 'counting'
      ? sql<number>`(case when ${OVERTAKEN} then 1 else recount end)`
      : sql<number>`recount`;
  const conditions = {
    uncounted: sql<SqlBool>`counted is null`,
    differences: sql<SqlBool>`counted <> expected and ${inDoubt} = 0`,
    recounts: sql<SqlBool>`${inDoubt} = 1`,
  };
  const lines = db
    .selectFrom('stocktake_lines')
    .innerJoin('parts', 'parts.id', 'part_id')
    .selectAll('stocktake_lines')
    .select(['name', 'sku', 'bin', 'cost', 'on_hand', 'reserved', inDoubt.as('in_doubt')])
    .where('stocktake_id', '=', id);
  return show ? lines.where(conditions[show]) : lines;
}

type Difference = Pick<CountedRow, 'part_id' | 'counted' | 'expected' | 'cost' | 'on_hand'>;

/** The lines that applying the stocktake would correct. There may be thousands, so only what that needs is read. */
export function differencesIn(db: Database, stocktake: StocktakeRow): Promise<Difference[]> {
  return countedLines(db, stocktake, 'differences')
    .clearSelect()
    .select(['part_id', 'counted', 'expected', 'cost', 'on_hand'])
    .execute();
}

export function differenceOf({ counted, expected }: Difference): number {
  return (counted ?? 0) - (expected ?? 0);
}

export function versionOf(differences: Difference[]): string {
  return digestOf(
    differences
      .map((line) => `${line.part_id}:${differenceOf(line)}`)
      .sort()
      .join(),
  );
}

export function countedLineView(line: CountedRow): CountedLine {
  const { name, sku, bin, reserved, counted } = line;
  return {
    _id: String(line.id),
    partId: String(line.part_id),
    name,
    sku,
    bin,
    reserved,
    counted,
    expected: line.expected ?? line.on_hand,
    recount: Boolean(line.in_doubt),
  };
}

export async function stocktakeViews(db: Database, rows: StocktakeRow[]): Promise<Stocktake[]> {
  const counts = await db
    .selectFrom('stocktake_lines')
    .select(({ fn }) => [
      'stocktake_id',
      fn.countAll<number>().as('parts'),
      fn.count<number>('counted').as('done'),
    ])
    .where(
      isAmong(
        db,
        'stocktake_id',
        rows.map(({ id }) => id),
      ),
    )
    .groupBy('stocktake_id')
    .execute();
  return rows.map(({ id, place, status, created_at, closed_at }) => {
    const { parts = 0, done = 0 } = counts.find(({ stocktake_id }) => stocktake_id === id) ?? {};
    return {
      _id: String(id),
      place,
      status,
      createdAt: created_at,
      closedAt: closed_at,
      parts,
      uncounted: parts - done,
    };
  });
}

export async function stocktakeDetail(
  db: Database,
  row: StocktakeRow,
  seesCosts: boolean,
): Promise<StocktakeDetail> {
  const [view] = await stocktakeViews(db, [row]);
  const differences = await differencesIn(db, row);
  const value = sum(differences, (line) => differenceOf(line) * (line.cost ?? 0));
  return {
    ...(view as Stocktake),
    differences: differences.length,
    recounts: await countOf(countedLines(db, row, 'recounts')),
    unitsOver: sum(differences, (line) => Math.max(differenceOf(line), 0)),
    unitsShort: sum(differences, (line) => Math.max(-differenceOf(line), 0)),
    ...(seesCosts && { value: toMajor(value, await shopCurrency(db)) }),
    version: versionOf(differences),
  };
}
