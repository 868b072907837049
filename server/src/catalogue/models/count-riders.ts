import { type ModelName, modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { type RawBuilder, sql } from 'kysely';
import { readerOf } from '../../platform/database/reader.ts';
import type { Database } from '../../platform/database/tables.ts';
import { isOfModel } from '../fitment/merged-models.ts';

interface Riders extends ModelName {
  key: string;
  riders: number;
}

/** The team's garages hold the bikes that they have looked up for others, so these never count. */
const OF_CUSTOMERS = sql`user_id not in (select id from users where role <> 'customer')`;

async function countBy<Row>(db: Database, year: RawBuilder<unknown>): Promise<(Riders & Row)[]> {
  const { rows } = await sql<Riders & Row>`
    select coalesce(current_key, model_key) as key, ${year} as year, count(distinct user_id) as riders,
      min(coalesce(current_make, make)) as make, min(coalesce(current_model, model)) as model
    from garage_bikes left join model_merges on from_key = model_key
    where ${OF_CUSTOMERS}
    group by 1, 2`.execute(readerOf(db));
  return rows;
}

export function ridersByModel(db: Database): Promise<Riders[]> {
  return countBy(db, sql`0`);
}

export function ridersByBike(db: Database): Promise<(Riders & { year: number | null })[]> {
  return countBy(db, sql`year`);
}

export async function ridersOf(db: Database, model: ModelName): Promise<number> {
  const { rows } = await sql<{ riders: number }>`
    select count(distinct user_id) as riders from garage_bikes
    where ${isOfModel('model_key', modelKey(model))} and ${OF_CUSTOMERS}`.execute(db);
  return rows[0]?.riders ?? 0;
}
