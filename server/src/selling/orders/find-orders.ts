import type { From } from '@motorcycle-parts/shared/selling/orders/order-moves';
import { type Expression, type SelectQueryBuilder, type SqlBool, sql } from 'kysely';
import { can, type Principal } from '../../people/roles/access.ts';
import { prepared, preparedByIds } from '../../platform/database/prepared.ts';
import type { Database, Tables } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { forbidden, notFound } from '../../platform/http/refusal.ts';
import type { LineRow, OrderRow } from './order-tables.ts';

export type OrderQuery = SelectQueryBuilder<Tables, 'orders', OrderRow>;

export function liveOrders(db: Database): OrderQuery {
  return db.selectFrom('orders').selectAll('orders').where('orders.deleted_at', 'is', null);
}

/** A paid order stays with its customer after the owner has deleted it, since it has her invoice. */
export function keptByCustomers(db: Database): OrderQuery {
  return db
    .selectFrom('orders')
    .selectAll('orders')
    .where((row) => row.or([row('orders.deleted_at', 'is', null), HAS_INVOICE]));
}

export function ordersSeenBy(db: Database, principal: Principal): OrderQuery {
  return can(principal, 'orders.handle') ? liveOrders(db) : keptByCustomers(db);
}

const selectOrder = prepared((db, { id }: { id: number }) =>
  db.selectFrom('orders').selectAll().where('id', '=', id),
);

export async function readOrder(db: Database, id: number): Promise<OrderRow> {
  const [order] = await selectOrder(db, { id });
  if (!order) throw notFound('order');
  return order;
}

export function inState({ payment, fulfilment, due, onAccount }: From): Expression<SqlBool> {
  const balance = due === undefined ? sql`` : sql`and balance ${sql.raw(due ? '>' : '<=')} 0`;
  const statuses = sql`payment_status in (${sql.join(payment)}) and fulfilment_status in (${sql.join(fulfilment)})`;
  return sql`(${statuses} and on_account = ${sql.lit(onAccount ? 1 : 0)} ${balance})`;
}

export const HAS_INVOICE = sql<SqlBool>`(orders.payment_status <> 'unpaid' or orders.account_invoiced = 1)`;

/** The shop is sure of its money: the order is paid, or on account and not cancelled. */
export const IS_FIRM = sql<SqlBool>`(orders.payment_status <> 'unpaid' or (orders.on_account = 1 and orders.fulfilment_status <> 'cancelled'))`;

/** An account's own orders, and those that a guest placed with its address, once that address is proven. */
export function ofAccount(userId: number | Expression<unknown>): Expression<SqlBool> {
  const proven = sql`select email from users where users.id = ${userId} and email_status = 'verified'`;
  return sql`(orders.user_id = ${userId} or (orders.guest_token is not null and orders.email = (${proven})))`;
}

/** Whether the caller is the order's customer. For a user, it is the rule of `ofAccount`. */
export function isCustomerOf(order: OrderRow, principal: Principal): boolean {
  if (principal.kind !== 'user') return principal.kind === 'guest' && principal.orderId === order.id;
  const { id, email, email_status } = principal.user;
  return (
    order.user_id === id ||
    (Boolean(order.guest_token) && email_status === 'verified' && order.email === email)
  );
}

const selectLive = prepared((db, { id }: { id: number }) => liveOrders(db).where('id', '=', id));
const selectKept = prepared((db, { id }: { id: number }) => keptByCustomers(db).where('id', '=', id));

/** The order, if it is the caller's own or the caller handles orders. */
export async function orderFor(db: Database, principal: Principal, id: string): Promise<OrderRow> {
  const isTeam = can(principal, 'orders.handle');
  const [order] = await (isTeam ? selectLive : selectKept)(db, { id: rowId(id) });
  if (order && (isTeam || isCustomerOf(order, principal))) return order;
  // A guest does not learn which other orders exist.
  throw order && principal.user ? forbidden('That order belongs to another account.') : notFound('order');
}

const selectLines = preparedByIds('order_id', (db, hasId) =>
  db.selectFrom('order_lines').selectAll().where(hasId).orderBy('id'),
);

export function linesOf(db: Database, ...orderIds: number[]): Promise<LineRow[]> {
  return selectLines(db, orderIds);
}
