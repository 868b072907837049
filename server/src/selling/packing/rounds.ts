import { insertRows, isAmong } from '../../platform/database/bulk.ts';
import { inChunks } from '../../platform/database/in-chunks.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now, rowId } from '../../platform/database/values.ts';
import { conflict, notFound } from '../../platform/http/refusal.ts';
import { liveOrders, type OrderQuery } from '../orders/find-orders.ts';
import { lockOrders } from '../orders/order-locks.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { nextParcels } from '../shipments/next-parcel.ts';
import { addressDigest } from '../shipments/planned-parcels.ts';
import { isReadyToSend } from '../shipments/readiness.ts';
import { shipmentsOf } from '../shipments/shipments.ts';
import type { RoundRow } from './round-tables.ts';

/** The orders for delivery that are ready to send and in no round. */
export function unplannedOrders(db: Database): OrderQuery {
  const planned = db.selectFrom('planned_parcels').select('order_id').where('state', '=', 'open');
  return liveOrders(db)
    .where(isReadyToSend())
    .where('orders.address', 'is not', null)
    .where('orders.id', 'not in', planned);
}

/**
 * Gives the function that numbers an order's next label. It never repeats a number that a carrier may have seen, so that
 * an old row in a carrier's file cannot ship a later parcel.
 */
async function labelNumbers(trx: Transaction, orders: OrderRow[]): Promise<(orderId: number) => number> {
  const ids = orders.map(({ id }) => id);
  const shipments = await shipmentsOf(trx, orders);
  const earlier = await trx
    .selectFrom('planned_parcels')
    .innerJoin('rounds', 'rounds.id', 'round_id')
    .select(['order_id', 'label'])
    .where(isAmong(trx, 'order_id', ids))
    .where((row) => row.or([row('labelled', '=', 1), row('state', '=', 'sent')]))
    .execute();
  return (orderId) => {
    const isOwn = (row: { order_id: number }): boolean => row.order_id === orderId;
    return 1 + Math.max(shipments.filter(isOwn).length, ...earlier.filter(isOwn).map(({ label }) => label));
  };
}

async function newRound(trx: Transaction): Promise<number> {
  const round = await trx
    .insertInto('rounds')
    .values({ created_at: now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  return round.id;
}

/** Fixes what each order's parcel holds. The round is made for the first order that can join it. */
async function planParcels(trx: Transaction, ids: number[], roundId?: number): Promise<number | undefined> {
  await lockOrders(trx, ids);
  const orders = await unplannedOrders(trx)
    .where(isAmong(trx, 'orders.id', ids))
    .orderBy('id')
    .execute();
  if (orders.length === 0) return roundId;
  const parcels = await nextParcels(trx, orders);
  const nextLabel = await labelNumbers(trx, orders);
  const round_id = roundId ?? (await newRound(trx));
  const plans = orders.map((order, index) => ({
    round_id,
    order_id: order.id,
    label: nextLabel(order.id),
    lines: JSON.stringify(parcels[index]?.lines),
    address_digest: addressDigest(order),
    state: 'open',
  }));
  await insertRows(trx, 'planned_parcels', plans);
  return round_id;
}

/** Gives the round's id. Orders join a few to a transaction, and those that cannot are left out. */
export async function startRound(db: Database, ids: number[]): Promise<number> {
  let roundId: number | undefined;
  for await (const chunk of inChunks(ids))
    roundId = await db.transaction().execute((trx) => planParcels(trx, chunk, roundId));
  if (!roundId) throw conflict('not_ready', 'These orders are in a round already, or are not ready to send.');
  return roundId;
}

/** Takes one order, or all that have not left, out of a round. Gives how many. */
export function leaveRound(db: Database, round: RoundRow, orderId?: number): Promise<number> {
  return db.transaction().execute(async (trx) => {
    const unsent = await ordersOfRound(trx, round.id).execute();
    const ids = unsent.map(({ id }) => id).filter((id) => (orderId ?? id) === id);
    await lockOrders(trx, ids);
    const { numUpdatedRows } = await trx
      .updateTable('planned_parcels')
      .set({ state: 'dropped' })
      .where((row) => row.and({ round_id: round.id, state: 'open' }))
      .where(isAmong(trx, 'order_id', ids))
      .executeTakeFirst();
    return Number(numUpdatedRows);
  });
}

export async function requireRound(db: Database, id: string): Promise<RoundRow> {
  const round = await db.selectFrom('rounds').selectAll().where('id', '=', rowId(id)).executeTakeFirst();
  if (!round) throw notFound('round');
  return round;
}

/** Those whose parcel has not left, oldest first. */
export function ordersOfRound(db: Database, roundId: number): OrderQuery {
  const planned = db
    .selectFrom('planned_parcels')
    .select('order_id')
    .where((row) => row.and({ round_id: roundId, state: 'open' }));
  return db.selectFrom('orders').selectAll('orders').where('orders.id', 'in', planned).orderBy('orders.id');
}
