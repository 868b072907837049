import { modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Bike } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { namesAPart } from '@motorcycle-parts/shared/catalogue/parts/part-number';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import { sql } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import { groupBy } from '../../platform/group-by.ts';
import { currentKey, currentModels } from '../fitment/merged-models.ts';

/** The parts that have each number. One that very many parts share finds only the part whose SKU it is. */
export async function holdersOf(db: Database, keys: string[]): Promise<Map<string, number[]>> {
  const { rows } = await sql<{ number_key: string; position: number; id: number; sharers: number }>`
    select number_key, position, id, sharers from (
      select number_key, position, id, count(*) over (partition by number_key) as sharers
      from part_numbers join parts on parts.id = part_id
      where ${isAmong(db, 'number_key', keys)} and deleted_at is null and (hidden = 0 or superseded_by is not null)
    ) as counted where sharers <= ${LIMITS.numberSharers} or position = 0 order by id`.execute(db);
  const named = rows.filter(({ number_key, position }) => namesAPart(number_key, position === 0));
  return groupBy(
    named,
    (row) => row.number_key,
    (row) => row.id,
  );
}

/** Those of the parts that are listed for any of the models, in whichever year. */
export async function listedForAny(db: Database, ids: number[], bikes: Bike[]): Promise<Set<number>> {
  if (ids.length === 0 || bikes.length === 0) return new Set();
  const keys = [...new Set((await currentModels(db, bikes)).map(modelKey))];
  const { rows } = await sql<{ part_id: number }>`
    select distinct part_id from (
      select part_id, ${currentKey(sql.ref('model_key'))} as model_now from fitment where ${isAmong(db, 'part_id', ids)}
    ) as listed where ${isAmong(db, 'model_now', keys)}`.execute(db);
  return new Set(rows.map(({ part_id }) => part_id));
}
