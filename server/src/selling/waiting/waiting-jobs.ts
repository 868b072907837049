import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { waitingOf } from '../../catalogue/stock/waits.ts';
import { shopToday } from '../../platform/calendar/shop-today.ts';
import { isAmong } from '../../platform/database/bulk.ts';
import type { Transaction } from '../../platform/database/tables.ts';
import type { Job } from '../../platform/jobs/jobs.ts';
import type { Shop } from '../../platform/shop.ts';
import { IS_FIRM, linesOf } from '../orders/find-orders.ts';
import { recordEvent } from '../orders/order-state.ts';
import { type OrderRow, unsentOf } from '../orders/order-tables.ts';
import { inBatches } from './in-batches.ts';
import { reviewPromises } from './review-promises.ts';

async function tellLocked(trx: Transaction, orders: OrderRow[]): Promise<void> {
  const ids = orders.map(({ id }) => id);
  // Of several instances, only the one that deletes a row tells of it.
  const arrivals = await trx
    .deleteFrom('stock_arrivals')
    .where(isAmong(trx, 'order_id', ids))
    .returningAll()
    .execute();
  const lines = await linesOf(trx, ...ids);
  const waits = await waitingOf(trx, ids);

  for (const order of orders.filter((each) => each.fulfilment_status === 'open')) {
    const goods = lines
      .filter((line) => line.order_id === order.id)
      .flatMap((line) => {
        const came = sum(arrivals, ({ line_id, quantity }) => (line_id === line.id ? quantity : 0));
        // Units that have been sent or refunded since they came are no news.
        const quantity = Math.min(came, unsentOf(line) - (waits.get(line.id) ?? 0));
        return quantity > 0 ? { name: line.name, quantity } : [];
      });
    if (goods.length > 0)
      await recordEvent(trx, order, { type: 'order.parts_arrived', actorId: null, data: { goods } });
  }
}

/** Turns all that has come in for an order into one event, and so one mail. */
export async function tellOfArrivals({ db }: Shop, stopping?: AbortSignal): Promise<void> {
  const arrived = await db.selectFrom('stock_arrivals').select('order_id').orderBy('order_id').execute();
  await inBatches(db, arrived, tellLocked, stopping);
}

/** Dates the waiting lines of firm orders that have no date yet, and looks at those whose dates have passed. */
export async function keepPromises({ db }: Shop, stopping?: AbortSignal): Promise<void> {
  // A line that has got its units must not find its old date if it ever waits again.
  const kept = await db
    .selectFrom('promises')
    .select('id')
    .where('line_id', 'not in', db.selectFrom('stock_waits').select('line_id'))
    .execute();
  const keptIds = kept.map(({ id }) => id);
  if (keptIds.length > 0)
    await db
      .deleteFrom('promises')
      .where(isAmong(db, 'id', keptIds))
      .execute();

  const today = await shopToday(db);
  const toReview = await db
    .selectFrom('stock_waits')
    .innerJoin('orders', 'orders.id', 'order_id')
    .leftJoin('promises', 'promises.line_id', 'stock_waits.line_id')
    .select('order_id')
    .where(IS_FIRM)
    .where((row) =>
      row.or([
        row('promises.id', 'is', null),
        row.and([row('overdue', '=', 0), row('told_on', '<', today), row('expected_on', '<', today)]),
      ]),
    )
    .execute();
  await inBatches(db, toReview, reviewPromises, stopping);
}

export const WAITING_JOBS: Job[] = [
  { every: 3000, run: tellOfArrivals },
  { every: 3000, run: keepPromises },
];
