import { roleCan } from '@motorcycle-parts/shared/people/roles/roles';
import type { From } from '@motorcycle-parts/shared/selling/orders/order-moves';
import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import type { UserRow } from '../../people/users/user-tables.ts';
import { isInList, listOf } from '../../platform/database/bulk.ts';
import { prepared } from '../../platform/database/prepared.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { forbidden, notFound } from '../../platform/http/refusal.ts';
import type { LineRow, OrderRow } from './order-tables.ts';

export type OrderQuery = SelectQueryBuilder<Tables, 'orders', OrderRow>;

export function liveOrders(db: Database): OrderQuery {
  return db.selectFrom('orders').selectAll('orders').where('orders.deleted_at', 'is', null);
}

/** A paid order stays with its customer after the owner has deleted it, since it has her invoice. */
function keptByCustomers(db: Database): OrderQuery {
  return db
    .selectFrom('orders')
    .selectAll('orders')
    .where((row) => row.or([row('orders.deleted_at', 'is', null), row('payment_status', '!=', 'unpaid')]));
}

export function ordersSeenBy(db: Database, user: UserRow): OrderQuery {
  return roleCan(user.role, 'orders.handle') ? liveOrders(db) : keptByCustomers(db);
}

export function readOrder(db: Database, id: number): Promise<OrderRow> {
  return db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export function inState({ payment, fulfilment }: From): Expression<SqlBool> {
  return sql`(payment_status in (${sql.join(payment)}) and fulfilment_status in (${sql.join(fulfilment)}))`;
}

/** The order, if it is the user's own or the user handles orders. */
export async function orderFor(db: Database, user: UserRow, id: string): Promise<OrderRow> {
  const order = await ordersSeenBy(db, user).where('id', '=', rowId(id)).executeTakeFirst();
  if (!order) throw notFound('order');
  if (order.user_id !== user.id && !roleCan(user.role, 'orders.handle'))
    throw forbidden('That order belongs to another account.');
  return order;
}

const selectLines = prepared((db, { ids }: { ids: unknown }) =>
  db
    .selectFrom('order_lines')
    .selectAll()
    .where(isInList(db, 'order_id', ids))
    .orderBy('id'),
);

export function linesOf(db: Database, ...orderIds: number[]): Promise<LineRow[]> {
  return selectLines(db, { ids: listOf(db, orderIds) });
}
