import type { Generated } from 'kysely';

declare module '../../platform/database/tables.ts' {
  /** The lock on an account's user guards its rows in both tables, and its orders on account. */
  interface Tables {
    /** An invoice or credit note of an order on account. */
    account_items: {
      invoice_id: number;
      user_id: number;
      order_id: number;
      /** YYYY-MM-DD. A credit note has its own date. */
      due_on: string;
      /** Negative for a credit note. */
      total: number;
      /** What credit notes have taken off an invoice. */
      credited: Generated<number>;
      /** What credit notes and payments have left of an invoice. */
      open: number;
    };
    /** A row is never changed. */
    account_payments: {
      id: Generated<number>;
      user_id: number;
      /** Negative for money that was paid back, and for the row that reverses a payment. */
      amount: number;
      tender: 'transfer' | 'cash' | 'terminal';
      reference: string;
      /** YYYY-MM-DD in the shop's time zone. */
      day: string;
      reverses_id: number | null;
      actor_id: number | null;
      created_at: string;
    };
  }
}
