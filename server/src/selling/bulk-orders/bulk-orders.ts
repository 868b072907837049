import { type BulkReport, NOT_IN_LIST, skipRow } from '@motorcycle-parts/shared/platform/api/bulk-schemas';
import { LIMITS } from '@motorcycle-parts/shared/platform/api/limits';
import type { OrderBulk, OrderBulkReport } from '@motorcycle-parts/shared/selling/orders/order-bulk-schemas';
import { isAmong } from '../../platform/database/bulk.ts';
import { readerOf } from '../../platform/database/reader.ts';
import type { Database } from '../../platform/database/tables.ts';
import { takingTurns } from '../../platform/database/taking-turns.ts';
import { rowId } from '../../platform/database/values.ts';
import { invalid, Refusal } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { filteredOrders } from '../order-views/filter-orders.ts';
import { readOrder } from '../orders/find-orders.ts';
import { orderNumber } from '../orders/order-number.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { packableViews } from '../packing/packable-view.ts';
import { BULK_ACTIONS } from './bulk-actions.ts';

const nameOf = (id: number): { _id: string; name: string } => ({
  _id: String(id),
  name: `Order ${orderNumber(id)}`,
});

/** The ids of the orders to act on, oldest first, and of those that were selected but have left the list since. */
async function findOrders(
  db: Database,
  filter: OrderBulk['filter'],
): Promise<{ ids: number[]; gone: number[] }> {
  const selected = (filter.id ?? filter._id)?.map(rowId);
  if (selected?.includes(0)) throw invalid('filter.id must hold only ids of orders.');
  const listed = filteredOrders(db, filter).clearSelect().select('orders.id');
  const rows = await (selected ? listed.where(isAmong(db, 'orders.id', selected)) : listed)
    .orderBy('orders.id')
    .limit(LIMITS.bulkOrders + 1)
    .execute();
  if (rows.length > LIMITS.bulkOrders) {
    const message = `At most ${LIMITS.bulkOrders} orders can be handled at once. Select fewer, or narrow the filter.`;
    throw new Refusal(400, 'too_many_orders', message);
  }
  const ids = rows.map(({ id }) => id);
  return { ids, gone: [...new Set(selected)].filter((id) => !ids.includes(id)) };
}

/**
 * Each order moves in its own transaction, by the same code as when it is handled alone. So one that is refused holds
 * up no other, and sending the call again skips those that are done.
 */
export async function actOnOrders(shop: Shop, bulk: OrderBulk, actorId: number): Promise<OrderBulkReport> {
  const { db } = shop;
  const { check, run } = BULK_ACTIONS[bulk.action];
  const { ids, gone } = await findOrders(readerOf(db), bulk.filter);
  const report: BulkReport = { matched: ids.length + gone.length, changed: 0, skipped: [] };
  for (const id of gone) skipRow(report, NOT_IN_LIST, nameOf(id));

  const done: OrderRow[] = [];
  const letOthersWork = takingTurns();
  for (const id of ids) {
    try {
      const order = await readOrder(db, id);
      await check(db, order, bulk);
      if (!bulk.preview) await run?.(shop, order, actorId, bulk);
      done.push(await readOrder(db, id));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      skipRow(report, error.message, nameOf(id));
    }
    await letOthersWork();
  }
  return { ...report, changed: done.length, orders: await packableViews(readerOf(db), done) };
}
