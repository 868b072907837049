import { type ModelName, modelKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { type Expression, type Generated, type Selectable, type SqlBool, sql } from 'kysely';
import { isInList, listOf } from '../../platform/database/bulk.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';

// A merge rewrites no part, diagram, kit or garage. They keep the spelling that they were given, and whatever reads
// one looks it up here. So a merge is as quick for many parts as for few, and deleting its row undoes it.

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** A row that merges a key into itself chooses which of its spellings is shown. */
    model_merges: {
      id: Generated<number>;
      from_key: string;
      from_make: string;
      from_model: string;
      /** What the owner merged it into. That model may have been merged since. */
      into_make: string;
      into_model: string;
      /** The end of that chain. */
      current_key: string;
      current_make: string;
      current_model: string;
    };
  }
}

export type MergeRow = Selectable<Tables['model_merges']>;

export function readMerges(db: Database): Promise<MergeRow[]> {
  return db.selectFrom('model_merges').selectAll().orderBy('id').execute();
}

/** Gives a bike or a row of fitment with the make and model that its spelling stands for. */
export type Respell = <Bike extends ModelName>(bike: Bike) => Bike;

export function respellBy(merges: Pick<MergeRow, 'from_key' | 'current_make' | 'current_model'>[]): Respell {
  if (merges.length === 0) return (bike) => bike;
  const byKey = new Map(merges.map((merge) => [merge.from_key, merge]));
  return (bike) => {
    const merge = byKey.get(modelKey(bike));
    return merge ? { ...bike, make: merge.current_make, model: merge.current_model } : bike;
  };
}

const selectMerges = prepared((db, { keys }: { keys: unknown }) =>
  db
    .selectFrom('model_merges')
    .select(['from_key', 'current_make', 'current_model'])
    .where(isInList(db, 'from_key', keys)),
);

/** The bikes as the shop spells them. One whose model is not merged or renamed comes back as it was given. */
export async function currentModels<Bike extends ModelName>(db: Database, bikes: Bike[]): Promise<Bike[]> {
  if (bikes.length === 0) return bikes;
  const keys = listOf(db, [...new Set(bikes.map(modelKey))]);
  return bikes.map(respellBy(await selectMerges(db, { keys })));
}

export async function currentModel<Bike extends ModelName>(db: Database, bike: Bike): Promise<Bike> {
  return (await currentModels(db, [bike]))[0] ?? bike;
}

/** The key of the model that a key, or a column of keys, stands for. */
export function currentKey(key: string | Expression<unknown>): Expression<string> {
  return sql`coalesce((select current_key from model_merges where from_key = ${key}), ${key})`;
}

/** Whether a column of keys names the same model as `key` does, under any of its merged spellings. */
export function isOfModel(column: string, key: string): Expression<SqlBool> {
  const current = currentKey(key);
  return sql`${sql.ref(column)} in
    (select from_key from model_merges where current_key = ${current} union all select ${current})`;
}
