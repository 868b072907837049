import type { Tender } from '@motorcycle-parts/shared/selling/payments/tenders';
import type { Refund } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    refunds: {
      id: Generated<number>;
      order_id: number;
      method: Refund['method'];
      tender: Tender | null;
      /** The card payment that it comes out of. Money that comes out of several has a row for each. */
      intent_id: number | null;
      /**
       * A `requested` refund has changed nothing yet. An order has at most one. A `pending` one without a `provider_id`
       * is counted, and still has to be sent to the provider.
       */
      status: Refund['status'];
      amount: number;
      set_off: Generated<number>;
      /** JSON: RefundItems. */
      items: string;
      restock: Flag;
      reason: string;
      /** The idempotency key with which the shop asks the provider for this refund. */
      provider_key: string | null;
      provider_id: string | null;
      actor_id: number | null;
      created_at: string;
    };
  }
}

export type RefundRow = Selectable<Tables['refunds']>;

export interface RefundItems {
  lines: { lineId: number; quantity: number; returned?: boolean }[];
  delivery: boolean;
  /** Set when nobody said whether to restock. Units that had left are then not put back on the shelf. */
  leavesSent?: boolean;
  /** Set when the money is not the price of the items. */
  amount?: number;
}
