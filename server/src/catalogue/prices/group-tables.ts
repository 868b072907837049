import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    price_groups: {
      id: Generated<number>;
      name: string;
      /** Thousandths of a percent. */
      percent: number;
      /** JSON: `PriceRule[]`. One of a deleted part or category stays listed, and has no effect. */
      exceptions: string;
      /** Rises with every change. */
      revision: number;
    };
  }
}

export type PriceGroupRow = Selectable<Tables['price_groups']>;
