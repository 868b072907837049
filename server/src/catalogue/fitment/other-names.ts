import { type ModelName, modelKey, nameKey } from '@motorcycle-parts/shared/catalogue/fitment/bike';
import { sql } from 'kysely';
import type { Database } from '../../platform/database/tables.ts';
import { currentKey, isOfModel } from './merged-models.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** What riders also call a model, such as Fireblade. A merged model's names count for the one that it is in. */
    model_names: { model_key: string; position: number; name: string };
  }
}

/** Each model's other names, by its key. With `of`, only that model's. */
export async function readOtherNames(db: Database, of?: ModelName): Promise<Map<string, string[]>> {
  const all = db
    .selectFrom('model_names')
    .select(['name', sql<string>`${currentKey(sql.ref('model_key'))}`.as('key')])
    .orderBy('position')
    .orderBy('model_key');
  const names = new Map<string, string[]>();
  for (const { key, name } of await (of ? all.where(isOfModel('model_key', modelKey(of))) : all).execute()) {
    const known = names.get(key) ?? [];
    if (!known.some((each) => nameKey(each) === nameKey(name))) names.set(key, [...known, name]);
  }
  return names;
}

export async function otherNamesOf(db: Database, model: ModelName): Promise<string[]> {
  return [...(await readOtherNames(db, model)).values()].flat();
}
