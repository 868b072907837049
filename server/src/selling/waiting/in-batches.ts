import { inChunks } from '../../platform/database/in-chunks.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { lockOrders } from '../orders/order-locks.ts';
import type { OrderRow } from '../orders/order-tables.ts';

const BATCH = 10;

/** Works on locked orders, a few to a transaction, so that many share a commit and none is held for long. */
export async function inBatches(
  db: Database,
  rows: { order_id: number }[],
  work: (trx: Transaction, orders: OrderRow[]) => Promise<void>,
  stopping?: AbortSignal,
): Promise<void> {
  const ids = [...new Set(rows.map(({ order_id }) => order_id))];
  for await (const batch of inChunks(ids, BATCH)) {
    if (stopping?.aborted) return;
    await db.transaction().execute(async (trx) => work(trx, await lockOrders(trx, batch)));
  }
}
