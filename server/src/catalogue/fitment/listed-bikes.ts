import { modelKey, nameKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Bike, Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import type { SelectQueryBuilder } from 'kysely';
import { type Expression, expressionBuilder, type SqlBool, sql } from 'kysely';
import { insertRows, isAmong } from '../../platform/database/bulk.ts';
import type { Database, Tables, Transaction } from '../../platform/database/tables.ts';
import { holdsWords } from '../../platform/database/text.ts';
import { flag } from '../../platform/database/values.ts';
import { groupBy } from '../../platform/group-by.ts';
import { currentModels, isOfModel } from './merged-models.ts';
import { type FitmentColumns, fitmentColumns, fitmentOf, withoutRepeats } from './store-fitment.ts';

/** A bike that a diagram or a kit is for. */
type ListedBike = FitmentColumns & { owner_id: number };

declare module '../../platform/database/tables.ts' {
  interface Tables {
    diagram_bikes: ListedBike;
    kit_bikes: ListedBike;
  }
}

export type BikeTable = 'diagram_bikes' | 'kit_bikes';

export async function replaceListedBikes(
  trx: Transaction,
  table: BikeTable,
  owner_id: number,
  fitment: Fitment[],
): Promise<void> {
  await trx.deleteFrom(table).where('owner_id', '=', owner_id).execute();
  await insertRows(
    trx,
    table,
    fitmentColumns(fitment).map((row) => ({ ...row, owner_id })),
  );
}

/** Each owner's bikes in their order. An owner without any is left out. */
export async function readListedBikes(
  db: Database,
  table: BikeTable,
  ids: number[],
): Promise<Map<number, Fitment[]>> {
  const rows = await db
    .selectFrom(table)
    .selectAll()
    .where(isAmong(db, 'owner_id', ids))
    .orderBy('position')
    .execute();
  const bikes = groupBy(await currentModels(db, rows), (row) => row.owner_id, fitmentOf);
  return new Map([...bikes].map(([id, fitment]) => [id, withoutRepeats(fitment)]));
}

/** A subquery for the ids of what is listed for the bike: in its year or, if it has none, in any. */
export function ownersFor(
  db: Database,
  table: BikeTable,
  bike: Bike,
): SelectQueryBuilder<Tables, BikeTable, { owner_id: number }> {
  const { year } = bike;
  const ofModel = db
    .selectFrom(table)
    .select('owner_id')
    .where(isOfModel('model_key', modelKey(bike)));
  if (!year) return ofModel;
  return ofModel
    .where((row) => row('year_from', 'is', null).or('year_from', '<=', year))
    .where((row) => row('year_to', 'is', null).or('year_to', '>=', year));
}

/** The same for what is listed for a bike with this word in its make or model, as typed or as the shop spells it. */
function ownersByWord(
  db: Database,
  table: BikeTable,
  word: string,
): SelectQueryBuilder<Tables, BikeTable, { owner_id: number }> {
  const key = nameKey(word) || word;
  const merged = db.selectFrom('model_merges').select('from_key').where(holdsWords('current_key', key));
  return db
    .selectFrom(table)
    .select('owner_id')
    .where((row) => row.or([holdsWords('model_key', key), row('model_key', 'in', merged)]));
}

/** The diagrams or kits that a filter asks for. Each word of `q` must be in the name, or in one of the bikes. */
export function matchingOwners(
  db: Database,
  table: BikeTable,
  { q = '', bike, visibility }: { q?: string; bike?: Bike; visibility: 'visible' | 'hidden' | 'all' },
): Expression<SqlBool> {
  const hasWord = (word: string): Expression<SqlBool> =>
    sql`(${holdsWords('name_key', word)} or id in ${ownersByWord(db, table, word)})`;
  return expressionBuilder().and([
    ...(visibility === 'all' ? [] : [sql<SqlBool>`hidden = ${flag(visibility === 'hidden')}`]),
    ...(bike ? [sql<SqlBool>`id in ${ownersFor(db, table, bike)}`] : []),
    ...q.split(/\s+/).filter(Boolean).map(hasWord),
  ]);
}

/** Whether any part, diagram or kit names a bike. */
export async function hasFitment(db: Database): Promise<boolean> {
  for (const table of ['fitment', 'diagram_bikes', 'kit_bikes'] as const)
    if (await db.selectFrom(table).select('model_key').limit(1).executeTakeFirst()) return true;
  return false;
}
