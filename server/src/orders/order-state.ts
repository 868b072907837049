import type { OrderEventType } from '@motorcycle-parts/shared/orders/order-labels';
import {
  canMove,
  moveRefusal,
  type OrderMove,
  type OrderState,
} from '@motorcycle-parts/shared/orders/order-moves';
import type { Settings } from '@motorcycle-parts/shared/settings/settings-schemas';
import type { Updateable } from 'kysely';
import type { Database, Transaction } from '../database/tables.ts';
import { DAY, fromNow, now } from '../database/values.ts';
import { conflict, notFound } from '../http/refusal.ts';
import type { OrderRow, OrderTables } from './order-tables.ts';

export interface OrderEvent {
  type: OrderEventType;
  /** Null when the shop itself acts. */
  actorId: number | null;
  note?: string;
}

export function stateOf(order: OrderRow): OrderState {
  return {
    paymentStatus: order.payment_status,
    fulfilmentStatus: order.fulfilment_status,
    held: Boolean(order.held),
  };
}

export function newExpiry(settings: Settings): string {
  return fromNow(settings.unpaidOrderDays * DAY);
}

export function requireMove(order: OrderRow, move: OrderMove): void {
  if (order.deleted_at) throw notFound('order');
  if (!canMove(stateOf(order), move)) throw conflict('wrong_state', moveRefusal(move));
}

/** Locks are taken in this order: catalogue, user, order, parts. */
export function lockOrder(trx: Transaction, id: number): Promise<OrderRow> {
  return trx.selectFrom('orders').selectAll().where('id', '=', id).forNoKeyUpdate().executeTakeFirstOrThrow();
}

/** Does the work in a transaction, with the order locked, if its state allows the move. */
export function moveOrder<Result>(
  db: Database,
  id: number,
  move: OrderMove,
  work: (trx: Transaction, order: OrderRow) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, id);
    requireMove(order, move);
    return work(trx, order);
  });
}

export async function recordEvent(trx: Transaction, orderId: number, event: OrderEvent): Promise<void> {
  await trx
    .insertInto('order_events')
    .values({
      order_id: orderId,
      type: event.type,
      note: event.note ?? '',
      actor_id: event.actorId,
      created_at: now(),
    })
    .execute();
}

/** The one way to change a locked order, so that every change leaves a row in its history. */
export async function changeOrder(
  trx: Transaction,
  order: OrderRow,
  changes: Updateable<OrderTables['orders']>,
  event: OrderEvent,
): Promise<void> {
  await trx.updateTable('orders').set(changes).where('id', '=', order.id).execute();
  await recordEvent(trx, order.id, event);
}
