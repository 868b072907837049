import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    diagrams: {
      id: Generated<number>;
      name: string;
      name_key: string;
      image: string;
      width: number | null;
      height: number | null;
      note: Generated<string>;
      hidden: Generated<Flag>;
      sample: Generated<Flag>;
      row_count: Generated<number>;
      /** How many of its references have no spot. */
      unplaced: Generated<number>;
      version: Generated<number>;
    };
    diagram_items: {
      diagram_id: number;
      position: number;
      ref: string;
      /** The part that the owner chose. Without one, or once it is deleted, the number decides. */
      part_id: number | null;
      number: string;
      number_key: string;
      name: string;
      quantity: number;
      remark: string;
      /** JSON: `{ x, y }[]`. */
      spots: string;
    };
  }
}

export type DiagramRow = Selectable<Tables['diagrams']>;
