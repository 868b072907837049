import { keyOf } from '@motorcycle-parts/shared/platform/text/fold';
import { sql } from 'kysely';
import type { Statements } from '../column-types.ts';

/** Merged spellings of models, their other names, and the key by which garages are counted. */
export const models: Statements = ({ id, int, text, strict }) => [
  `create table model_merges (
    id ${id},
    from_key ${text} not null unique,
    from_make ${text} not null,
    from_model ${text} not null,
    into_make ${text} not null,
    into_model ${text} not null,
    current_key ${text} not null,
    current_make ${text} not null,
    current_model ${text} not null
  ) ${strict}`,
  `create index model_merges_current on model_merges (current_key)`,

  `create table model_names (
    model_key ${text} not null,
    position ${int} not null,
    name ${text} not null,
    primary key (model_key, position)
  ) ${strict}`,

  `alter table garage_bikes add column model_key ${text} not null default ''`,
  `create index garage_bikes_spelling on garage_bikes (make, model)`,
  async (db) => {
    const spellings = sql<{ make: string; model: string }>`select distinct make, model from garage_bikes`;
    for (const bike of (await spellings.execute(db)).rows) {
      const key = [bike.make, bike.model].map((name) => keyOf(name.replaceAll('+', 'plus'))).join('/');
      await sql`update garage_bikes set model_key = ${key}
        where make = ${bike.make} and model = ${bike.model}`.execute(db);
    }
  },
  `drop index garage_bikes_spelling`,
  `create index garage_bikes_model on garage_bikes (model_key, year, user_id)`,
];
