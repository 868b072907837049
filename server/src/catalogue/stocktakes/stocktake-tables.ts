import type { Stocktake } from '@motorcycle-parts/shared/catalogue/stocktakes/stocktake-schemas';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    stocktakes: {
      id: Generated<number>;
      place: string;
      status: Stocktake['status'];
      actor_id: number | null;
      created_at: string;
      closed_at: string | null;
    };
    stocktake_lines: {
      id: Generated<number>;
      stocktake_id: number;
      part_id: number;
      counted: number | null;
      /** The shelf when the count was made, and an id that the part's earlier movements do not pass and its later ones do. */
      expected: number | null;
      last_movement: number | null;
      recount: Generated<Flag>;
      counted_at: string | null;
    };
  }
}

export type StocktakeRow = Selectable<Tables['stocktakes']>;
