import type { Invoice } from '@motorcycle-parts/shared/selling/invoices/invoice-schemas';
import type { Generated } from 'kysely';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** Invoices and credit notes. A row is never changed. */
    invoices: {
      id: Generated<number>;
      order_id: number;
      kind: Invoice['kind'];
      number: string;
      /** YYYY-MM-DD in the shop's time zone. */
      day: string;
      currency: string;
      /** Negative for a credit note, so that sums are net sales. */
      total: number;
      tax: number;
      /** JSON: the whole Invoice. */
      content: string;
    };
    /** Unlike a sequence, a row gives its number back when the transaction fails. */
    invoice_counters: { kind: Invoice['kind']; last: number };
  }
}
