import type { ShipmentRecord } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { Generated, Selectable } from 'kysely';
import { isAmong } from '../../platform/database/bulk.ts';
import { preparedByIds } from '../../platform/database/prepared.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { hasInvoice, type OrderRow } from '../orders/order-tables.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** Goods that left the shop together, in a parcel or over the counter. */
    shipments: {
      id: Generated<number>;
      order_id: number;
      kind: ShipmentRecord['kind'];
      tracking_number: string;
      tracking_url: string;
      actor_id: number | null;
      created_at: string;
    };
    shipment_lines: { shipment_id: number; line_id: number; quantity: number };
  }
}

export interface StoredShipment extends Selectable<Tables['shipments']> {
  lines: Tables['shipment_lines'][];
}

const selectShipments = preparedByIds('order_id', (db, hasId) =>
  db.selectFrom('shipments').selectAll().where(hasId).orderBy('id'),
);

/** The shipments of those orders, oldest first. */
export async function shipmentsOf(db: Database, orders: OrderRow[]): Promise<StoredShipment[]> {
  // Nothing leaves without an invoice.
  const ids = orders.filter(hasInvoice).map(({ id }) => id);
  const rows = await selectShipments(db, ids);
  if (rows.length === 0) return [];
  const byId = new Map(rows.map((row): [number, StoredShipment] => [row.id, { ...row, lines: [] }]));
  const lines = await db
    .selectFrom('shipment_lines')
    .selectAll()
    .where(isAmong(db, 'shipment_id', [...byId.keys()]))
    .orderBy('line_id')
    .execute();
  for (const line of lines) byId.get(line.shipment_id)?.lines.push(line);
  return [...byId.values()];
}

export function shipmentView(shipment: StoredShipment): ShipmentRecord {
  return {
    _id: String(shipment.id),
    kind: shipment.kind,
    trackingNumber: shipment.tracking_number,
    trackingUrl: shipment.tracking_url,
    lines: shipment.lines.map(({ line_id, quantity }) => ({ lineId: String(line_id), quantity })),
    at: shipment.created_at,
  };
}
