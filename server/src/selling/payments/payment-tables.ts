import type { ProblemKind } from '@motorcycle-parts/shared/selling/payments/problem-labels';
import type { Tender } from '@motorcycle-parts/shared/selling/payments/tenders';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

/**
 * - open: its secret may be in a browser. An order has at most one.
 * - abandoned: the provider could not be asked, and the order moved on without it.
 * - paid: it paid its order.
 * - stray: it took money for an order that could not be paid, which is sent back.
 * - mismatch: it took money that is not what the shop asked for.
 */
export type IntentStatus = 'open' | 'abandoned' | 'cancelled' | 'paid' | 'stray' | 'mismatch';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** The first is of the order's whole total, and any other of what a change added. */
    payments: {
      id: Generated<number>;
      order_id: number;
      method: 'offline' | 'card';
      tender: Tender | null;
      /** The cash that was handed over, if that was said. */
      tendered: number | null;
      amount: number;
      reference: string;
      actor_id: number | null;
      created_at: string;
    };
    card_intents: {
      id: Generated<number>;
      order_id: number;
      provider_id: string;
      amount: number;
      currency: string;
      status: IntentStatus;
      live: Flag;
      /** Whether a dispute keeps it from being refunded, as the provider last said. */
      disputed: Generated<Flag>;
      /** When a card was sent to the provider, until the provider says that it charged nothing. */
      submitted_at: string | null;
      next_check_at: string | null;
      created_at: string;
    };
    payment_problems: {
      id: Generated<number>;
      order_id: number;
      /** Names the cause, so that hearing of it again adds nothing. */
      key: string;
      kind: ProblemKind;
      message: string;
      created_at: string;
      resolved_at: string | null;
    };
  }
}

export type IntentRow = Selectable<Tables['card_intents']>;
