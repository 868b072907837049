import { waitingOf } from '../../catalogue/stock/waits.ts';
import type { Database } from '../../platform/database/tables.ts';
import { linesOf } from './find-orders.ts';
import { deliveryChargesOf } from './order-amounts.ts';
import type { DeliveryChargeRow, LineRow } from './order-tables.ts';

/** What an order's mail and invoice list. A step that has just written or read these passes them on. */
export interface OrderContents {
  lines: LineRow[];
  charges: DeliveryChargeRow[];
  /** Whether any line waits for units. */
  isWaiting: boolean;
}

export async function contentsOf(db: Database, orderId: number): Promise<OrderContents> {
  const [lines, charges, waiting] = await Promise.all([
    linesOf(db, orderId),
    deliveryChargesOf(db, orderId),
    waitingOf(db, [orderId]),
  ]);
  return { lines, charges, isWaiting: waiting.size > 0 };
}
