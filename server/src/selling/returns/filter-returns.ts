import type { ReturnCounts, ReturnFilter } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import { OPEN_STATUSES } from '@motorcycle-parts/shared/selling/returns/return-steps';
import { type SelectQueryBuilder, sql } from 'kysely';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { filteredOrders } from '../order-views/filter-orders.ts';
import { liveOrders } from '../orders/find-orders.ts';
import type { ReturnRow } from '../return-records/return-tables.ts';

/** An exchange that was made before its parts came back still awaits them. */
const STAGE = sql<Exclude<keyof ReturnCounts, 'all'>>`case
  when status in (${sql.join(OPEN_STATUSES.map((status) => sql.lit(status)))}) then status
  when status = 'exchanged' and received_at is null then 'approved'
  else 'done' end`;

export function filteredReturns(
  db: Database,
  { q, stage, orderId }: ReturnFilter,
): SelectQueryBuilder<Tables, 'returns', ReturnRow> {
  let rows = db.selectFrom('returns').selectAll();
  const number = /^r ?(\d+)$/i.exec(q ?? '')?.[1];
  if (number) rows = rows.where('id', '=', rowId(number));
  else if (q) {
    // Only the orders that have a return are searched.
    const returned = liveOrders(db).where('orders.id', 'in', db.selectFrom('returns').select('order_id'));
    const orders = filteredOrders(db, { q }, returned).clearSelect().select('orders.id');
    const declared = db.selectFrom('withdrawals').select('id').where('email', '=', q.toLowerCase());
    rows = rows.where((row) => row('order_id', 'in', orders).or('withdrawal_id', 'in', declared));
  }
  if (orderId) rows = rows.where('order_id', '=', rowId(orderId));
  return stage && stage !== 'all' ? rows.where(STAGE, '=', stage) : rows;
}

export async function countReturns(db: Database, filter: ReturnFilter): Promise<ReturnCounts> {
  const groups = await filteredReturns(db, filter)
    .clearSelect()
    .select([STAGE.as('stage'), sql<number>`count(*)`.as('count')])
    .groupBy('stage')
    .execute();
  const counts = { all: 0, requested: 0, approved: 0, received: 0, done: 0 };
  for (const { stage, count } of groups) {
    counts[stage] += count;
    counts.all += count;
  }
  return counts;
}
