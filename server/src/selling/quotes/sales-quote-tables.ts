import type { SalesQuoteState } from '@motorcycle-parts/shared/selling/quotes/sales-quote-schemas';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** What a quote offers never changes, so its number always means the same paper. */
    sales_quotes: {
      id: Generated<number>;
      /** No job ends a quote: an open one has expired once its last day has passed. */
      status: Exclude<SalesQuoteState, 'expired'>;
      user_id: number | null;
      /** The secret in its link. An account's quote has none, and opens only for that account. */
      token: string | null;
      cust_name: string;
      company: string;
      email: string;
      phone: string;
      currency: string;
      tax_included: Flag;
      reverse_charge: Flag;
      grand_total: number;
      delivery_method: string;
      delivery_name: string;
      delivery_price: number;
      /** JSON, as an order has it. */
      delivery_days: string | null;
      /** JSON: the delivery price, split over the tax rates. */
      delivery_taxes: string;
      /** JSON. Null for collection. */
      address: string | null;
      /** From the shop to the customer. */
      note: string;
      /** A day of the shop's calendar. */
      last_day: string;
      order_id: number | null;
      replaces_id: number | null;
      made_by: number;
      search_text: string;
      mailed_at: string | null;
      created_at: string;
    };
    /** The amounts mean what an order's lines mean by them. */
    sales_quote_lines: {
      id: Generated<number>;
      quote_id: number;
      /** Null for free text. */
      part_id: number | null;
      name: string;
      sku: string;
      img: string;
      quantity: number;
      shelf_price: number;
      /** Why the team changed the part's price. Empty if it did not. */
      reason: string;
      tax_class: string;
      price: number;
      net: number;
      tax_rate: number;
      tax: number;
    };
  }
}

export type SalesQuoteRow = Selectable<Tables['sales_quotes']>;
export type SalesQuoteLineRow = Selectable<Tables['sales_quote_lines']>;

export function salesQuoteNumber(id: number): string {
  return `Q-${String(id).padStart(5, '0')}`;
}
