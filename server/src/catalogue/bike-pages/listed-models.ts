import { modelKey, nameKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import type { Bike, Fitment } from '@motorcycle-parts/shared/catalogue/fitment/fitment-schemas';
import { type Expression, type SqlBool, sql } from 'kysely';
import type { Database } from '../../platform/database/tables.ts';
import { currentModels, isOfModel } from '../fitment/merged-models.ts';

/** A spelling and a range of years, with the number of visible diagrams and kits that name it. */
export type ListedModel = Omit<Fitment, 'note'> & { count: number };

async function readListed(db: Database, wanted: Expression<SqlBool>): Promise<ListedModel[]> {
  const { rows } = await sql<ListedModel>`
    select make, model, year_from as "yearFrom", year_to as "yearTo", count(*) as count from (
      select make, model, year_from, year_to from diagram_bikes join diagrams on diagrams.id = owner_id
      where hidden = 0 and ${wanted}
      union all
      select make, model, year_from, year_to from kit_bikes join kits on kits.id = owner_id
      where hidden = 0 and ${wanted}
    ) as listed group by make, model, year_from, year_to`.execute(db);
  return currentModels(db, rows);
}

export function listedOfAll(db: Database): Promise<ListedModel[]> {
  return readListed(db, sql`1 = 1`);
}

export async function listedOfMake(db: Database, make: string): Promise<ListedModel[]> {
  // A model's key is its make's, a slash and its own, and 0 is the character after the slash.
  const key = nameKey(make);
  const isOfMake = (column: string): Expression<SqlBool> =>
    sql`${sql.ref(column)} between ${`${key}/`} and ${`${key}0`}`;
  const mergedIn = sql`select from_key from model_merges where ${isOfMake('current_key')}`;
  const rows = await readListed(db, sql`(${isOfMake('model_key')} or model_key in (${mergedIn}))`);
  // Some of them may have been merged into another make's models.
  return rows.filter((row) => nameKey(row.make) === key);
}

export function listedOfModel(db: Database, bike: Bike): Promise<ListedModel[]> {
  return readListed(db, isOfModel('model_key', modelKey(bike)));
}
