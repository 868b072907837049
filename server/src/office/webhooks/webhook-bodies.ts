import { TEST_EVENT } from '@motorcycle-parts/shared/office/webhooks/webhook-events';
import {
  type OrderData,
  orderDataSchema,
  type PartData,
  type StockData,
  type TestData,
} from '@motorcycle-parts/shared/office/webhooks/webhook-payloads';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { liveParts } from '../../catalogue/parts/find-parts.ts';
import { availableOf } from '../../catalogue/stock/stock.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Database } from '../../platform/database/tables.ts';
import type { DeliveryRow } from '../../platform/webhooks/webhook-tables.ts';
import { orderViews } from '../../selling/order-views/order-view.ts';
import type { WebhookFacts } from '../../selling/orders/order-events.ts';
import { shipmentsOf, shipmentView } from '../../selling/shipments/shipments.ts';

/** Gives undefined if the delivery's subject is gone. */
type DataOf<Data> = (row: DeliveryRow) => Data | undefined;

async function readOrders(db: Database, ids: number[]): Promise<DataOf<OrderData>> {
  const rows = await db
    .selectFrom('orders')
    .selectAll()
    .where(isAmong(db, 'id', ids))
    .execute();
  const shipments = await shipmentsOf(db, rows);
  const orders = await orderViews(db, rows, Promise.resolve(shipments));
  return (row) => {
    const order = orders.find(({ _id }) => _id === String(row.subject_id));
    if (!order) return undefined;
    const { amount, method, shipmentId, returnId }: WebhookFacts = JSON.parse(row.facts);
    const shipment = shipments.find(({ id }) => id === shipmentId);
    // Parsing leaves out every field that the schema does not name.
    return orderDataSchema.parse({
      ...order,
      amount: amount && toMajor(amount, order.currency),
      method,
      shipment: shipment && shipmentView(shipment),
      returnId: returnId?.toString(),
    });
  };
}

async function readParts(db: Database, ids: number[]): Promise<DataOf<PartData | StockData>> {
  const parts = await liveParts(db)
    .clearWhere()
    .where(isAmong(db, 'id', ids))
    .execute();
  return (row) => {
    const part = parts.find(({ id }) => id === row.subject_id);
    if (!part) return undefined;
    const { sku, name, reserved, barcode, brand, category, currency } = part;
    const stock = {
      _id: String(part.id),
      sku,
      name,
      onHand: part.on_hand,
      reserved,
      available: availableOf(part),
    };
    if (row.type === 'stock.changed') return { ...stock, reason: JSON.parse(row.facts).reason };
    return {
      ...stock,
      barcode,
      brand,
      category,
      price: toMajor(part.price, currency),
      currency,
      hidden: Boolean(part.hidden),
      deleted: part.deleted_at !== null,
    };
  };
}

/** Gives a body to each delivery of one queue that has none, from the present state of its order or part. */
export async function withBodies(db: Database, rows: DeliveryRow[]): Promise<DeliveryRow[]> {
  const ids = rows.filter(({ body }) => body === null).map(({ subject_id }) => subject_id);
  if (ids.length === 0) return rows;
  const dataOf = await (rows[0]?.queue === 'orders' ? readOrders : readParts)(db, ids);
  return rows.map((row) => {
    if (row.body !== null) return row;
    const test: TestData = { endpointId: String(row.endpoint_id) };
    const data = row.type === TEST_EVENT ? test : dataOf(row);
    return data ? { ...row, body: JSON.stringify({ type: row.type, timestamp: row.created_at, data }) } : row;
  });
}
