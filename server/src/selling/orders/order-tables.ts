import type { OrderEventType } from '@motorcycle-parts/shared/selling/orders/order-labels';
import type { FulfilmentStatus, PaymentStatus } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Generated, Selectable } from 'kysely';
import type { Tables } from '../../platform/database/tables.ts';
import type { Flag } from '../../platform/database/values.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    orders: {
      id: Generated<number>;
      user_id: number | null;
      /** The customer, or the admin who entered it. */
      placed_by: number;
      cust_name: string;
      email: string;
      phone: string;
      currency: string;
      goods_total: number;
      grand_total: number;
      tax_total: number;
      /** Thousandths of a percent. */
      tax_rate: number;
      tax_included: Flag;
      tax_country: string;
      tax_region: string;
      /** Money that went back. */
      refunded_total: Generated<number>;
      /** The sum of the credit notes, which stand even if a refund fails. */
      credited_total: Generated<number>;
      credited_tax: Generated<number>;
      delivery_chosen: Flag;
      delivery_method: string;
      delivery_name: string;
      delivery_price: number;
      delivery_refunded: Generated<Flag>;
      /** JSON. Null for collection. */
      address: string | null;
      /** JSON. */
      bike: string | null;
      tracking_number: Generated<string>;
      tracking_url: Generated<string>;
      payment_status: PaymentStatus;
      fulfilment_status: FulfilmentStatus;
      held: Generated<Flag>;
      /** Set only while the order is open, unpaid and not on hold. */
      expires_at: string | null;
      remind_at: string | null;
      search_text: string;
      created_at: string;
      deleted_at: string | null;
    };
    order_lines: {
      id: Generated<number>;
      order_id: number;
      part_id: number;
      name: string;
      sku: string;
      img: string;
      /** JSON. Null when the order has no bike. */
      fit: string | null;
      price: number;
      quantity: number;
      refunded: Generated<number>;
      /** Units given back to stock, by a cancellation or by refunds. */
      restocked: Generated<number>;
    };
    order_events: {
      id: Generated<number>;
      order_id: number;
      type: OrderEventType;
      note: string;
      /** Null when the shop itself acted. */
      actor_id: number | null;
      created_at: string;
    };
  }
}

export type OrderRow = Selectable<Tables['orders']>;
export type LineRow = Selectable<Tables['order_lines']>;
