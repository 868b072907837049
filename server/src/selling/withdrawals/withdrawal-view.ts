import type { Withdrawal } from '@motorcycle-parts/shared/selling/withdrawals/withdrawal-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { liveOrders } from '../orders/find-orders.ts';
import { orderNumber } from '../orders/order-number.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { orderIdIn } from './declare-withdrawal.ts';
import type { WithdrawalRow } from './withdrawal-tables.ts';

const MOST_CANDIDATES = 3;

function isUnmatched({ order_id, handled_at }: WithdrawalRow): boolean {
  return order_id === null && handled_at === null;
}

/** The order with the number that was typed, then the latest with the address. */
function candidatesOf(row: WithdrawalRow, orders: OrderRow[]): Withdrawal['candidates'] {
  const named = orders.filter(({ id }) => id === orderIdIn(row.reference));
  return [...new Set([...named, ...orders.filter(({ email }) => email === row.email)])]
    .slice(0, MOST_CANDIDATES)
    .map(({ id, cust_name: custName, email }) => ({
      _id: String(id),
      number: orderNumber(id),
      custName,
      email,
    }));
}

/** One query serves a whole page. */
async function likelyOrders(db: Database, unmatched: WithdrawalRow[]): Promise<OrderRow[]> {
  if (unmatched.length === 0) return [];
  const ids = unmatched.map(({ reference }) => orderIdIn(reference) ?? 0);
  const emails = unmatched.map(({ email }) => email);
  return liveOrders(db)
    .where((order) => order('id', 'in', ids).or('email', 'in', emails))
    .orderBy('id', 'desc')
    .execute();
}

export async function withdrawalViews(db: Database, rows: WithdrawalRow[]): Promise<Withdrawal[]> {
  const orders = await likelyOrders(db, rows.filter(isUnmatched));
  return rows.map((row) => ({
    _id: String(row.id),
    name: row.name,
    reference: row.reference,
    email: row.email,
    order: row.order_id === null ? null : { _id: String(row.order_id), number: orderNumber(row.order_id) },
    candidates: isUnmatched(row) ? candidatesOf(row, orders) : [],
    createdAt: row.created_at,
    handledAt: row.handled_at,
  }));
}
