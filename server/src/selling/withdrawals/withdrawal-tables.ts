import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** Each declaration as it was typed, whether or not it names an order. */
    withdrawals: {
      id: Generated<number>;
      /** Null while no order is known that has both its number and its address. */
      order_id: number | null;
      name: string;
      /** What was typed for the order's number. */
      reference: string;
      email: string;
      /** The same for declarations that say the same. Only one of them can be open. */
      repeat_key: string;
      created_at: string;
      handled_at: string | null;
    };
  }
}

export type WithdrawalRow = Selectable<Tables['withdrawals']>;
