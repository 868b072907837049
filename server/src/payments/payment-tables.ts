import type { Generated } from 'kysely';

export interface PaymentTables {
  /** At most one for an order. */
  payments: {
    id: Generated<number>;
    order_id: number;
    method: 'offline' | 'card';
    amount: number;
    reference: string;
    actor_id: number | null;
    created_at: string;
  };
}
