import type { Generated, Selectable } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database, Tables, Transaction } from '../../platform/database/tables.ts';
import { digestOf } from '../../platform/digest.ts';
import type { OrderRow } from '../orders/order-tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /**
     * What an order had ready when its round began. Its pick list, slip and label are all made from this, so stock that
     * arrives in between changes none of them.
     */
    planned_parcels: {
      id: Generated<number>;
      round_id: number;
      order_id: number;
      /** Tells the order's labels apart, from 1. */
      label: number;
      /** `LineUnits[]`, as JSON. */
      lines: string;
      address_digest: string;
      /** An order has at most one that is open. */
      state: 'open' | 'sent' | 'dropped';
      shipment_id: number | null;
    };
  }
}

export type PlannedParcel = Selectable<Tables['planned_parcels']>;

export interface LineUnits {
  lineId: number;
  quantity: number;
}

export function addressDigest(order: OrderRow): string {
  return digestOf(`${order.delivery_method} ${order.address}`);
}

export function openPlans(db: Database, orderIds: number[]): Promise<PlannedParcel[]> {
  return db
    .selectFrom('planned_parcels')
    .selectAll()
    .where('state', '=', 'open')
    .where(isAmong(db, 'order_id', orderIds))
    .execute();
}

/** Ends a locked order's plan, if it has one: with the parcel that has left, or without any. */
export async function closePlan(trx: Transaction, orderId: number, shipmentId: number | null): Promise<void> {
  await trx
    .updateTable('planned_parcels')
    .set({ state: shipmentId ? 'sent' : 'dropped', shipment_id: shipmentId })
    .where('order_id', '=', orderId)
    .where('state', '=', 'open')
    .execute();
}
