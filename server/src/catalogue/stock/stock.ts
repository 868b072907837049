import type { StockReason } from '@motorcycle-parts/shared/catalogue/stock/stock-reasons';
import type { Generated } from 'kysely';
import { type Expression, type Insertable, sql } from 'kysely';
import { insertRows, isAmong, updateRows } from '../../platform/database/bulk.ts';
import { insertRow, prepared } from '../../platform/database/prepared.ts';
import type { Tables, Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { conflict } from '../../platform/http/refusal.ts';

declare module '../../platform/database/tables.ts' {
  interface Tables {
    /** A part's changes add up to its `on_hand` and `reserved`. */
    stock_movements: {
      id: Generated<number>;
      part_id: number;
      on_hand_change: number;
      reserved_change: number;
      reason: StockReason;
      note: string;
      order_id: number | null;
      actor_id: number | null;
      created_at: string;
    };
  }
}

// The only module that writes `on_hand` and `reserved`.

export interface StockCause {
  reason: StockReason;
  actorId: number | null;
  orderId?: number;
  note?: string;
}

/** The columns of a part that its stock depends on. */
export interface Stocked {
  id: number;
  name: string;
  on_hand: number;
  reserved: number;
}

/** A stocktake may find fewer units than open orders have reserved, so the result is kept from going below 0. */
export function availableOf(part: Stocked): number {
  return Math.max(part.on_hand - part.reserved, 0);
}

export const AVAILABLE: Expression<number> = sql`(parts.on_hand - parts.reserved)`;

/** The shelf never goes below 0, and nothing is reserved that is not available. */
const updateIfEnough = prepared(
  (db, { id, onHand, reserved }: { id: number; onHand: number; reserved: number }) =>
    db
      .updateTable('parts')
      .set((row) => ({ on_hand: row('on_hand', '+', onHand), reserved: row('reserved', '+', reserved) }))
      .where('id', '=', id)
      .where((row) => row(row('on_hand', '+', onHand), '>=', 0))
      .where((row) => row.or([row(row.val(reserved), '<=', sql.lit(0)), row(AVAILABLE, '>=', reserved)]))
      .returning('id'),
);

function movement(
  part: Pick<Stocked, 'id'>,
  onHand: number,
  reserved: number,
  cause: StockCause,
): Insertable<Tables['stock_movements']> {
  return {
    part_id: part.id,
    on_hand_change: onHand,
    reserved_change: reserved,
    reason: cause.reason,
    note: cause.note ?? '',
    order_id: cause.orderId ?? null,
    actor_id: cause.actorId,
    created_at: now(),
  };
}

async function move(
  trx: Transaction,
  part: Stocked,
  onHand: number,
  reserved: number,
  cause: StockCause,
): Promise<void> {
  // A count that finds nothing wrong is still worth its line in the history.
  if (onHand === 0 && reserved === 0 && !cause.note) return;
  const [updated] = await updateIfEnough(trx, { id: part.id, onHand, reserved });
  if (!updated) {
    throw conflict(
      'not_enough_stock',
      `There is too little of ${part.name} on the shelf. Correct its stock first.`,
    );
  }
  await insertRow(trx, 'stock_movements', movement(part, onHand, reserved, cause));
}

export function reserveStock(
  trx: Transaction,
  part: Stocked,
  quantity: number,
  cause: StockCause,
): Promise<void> {
  return move(trx, part, 0, quantity, cause);
}

export function releaseStock(
  trx: Transaction,
  part: Stocked,
  quantity: number,
  cause: StockCause,
): Promise<void> {
  return move(trx, part, 0, -quantity, cause);
}

/** Reserved goods leave the shelf. */
export function takeStock(
  trx: Transaction,
  part: Stocked,
  quantity: number,
  cause: StockCause,
): Promise<void> {
  return move(trx, part, -quantity, -quantity, cause);
}

/** Writes off reserved goods. Units that a stocktake has already found missing are not taken off the shelf again. */
export function writeOffStock(
  trx: Transaction,
  part: Stocked,
  quantity: number,
  cause: StockCause,
): Promise<void> {
  const missing = Math.max(part.reserved - part.on_hand, 0);
  return move(trx, part, -Math.max(quantity - missing, 0), -quantity, cause);
}

/** Goods that had gone out come back to the shelf. */
export function returnStock(
  trx: Transaction,
  part: Stocked,
  quantity: number,
  cause: StockCause,
): Promise<void> {
  return move(trx, part, quantity, 0, cause);
}

/** Sets the shelf's count and keeps reservations. The part must be locked or new. */
export function setOnHand(trx: Transaction, part: Stocked, onHand: number, cause: StockCause): Promise<void> {
  return move(trx, part, onHand - part.on_hand, 0, cause);
}

export async function setAvailable(
  trx: Transaction,
  part: Stocked,
  available: number,
  cause: StockCause,
): Promise<void> {
  if (available !== availableOf(part)) await setOnHand(trx, part, part.reserved + available, cause);
}

/** `setOnHand` for many parts in three statements. It locks them itself. */
export async function setOnHandOfMany(
  trx: Transaction,
  counts: Map<number, number>,
  cause: StockCause,
): Promise<void> {
  const parts = await trx
    .selectFrom('parts')
    .select(['id', 'on_hand'])
    .where(isAmong(trx, 'id', [...counts.keys()]))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  const changes = parts
    .map(({ id, on_hand }) => ({ id, from: on_hand, to: counts.get(id) ?? on_hand }))
    .filter(({ from, to }) => from !== to);
  await updateRows(
    trx,
    'parts',
    changes.map(({ id, to }) => ({ id, on_hand: to })),
  );
  await insertRows(
    trx,
    'stock_movements',
    changes.map(({ id, from, to }) => movement({ id }, to - from, 0, cause)),
  );
}

/** Gives back what all orders hold, and what they took since the owner last set a part's stock herself. */
export async function undoOrders(
  trx: Transaction,
  parts: Map<number, Stocked>,
  cause: StockCause,
): Promise<void> {
  // This finds the last movement that set the count outright. An adjustment with a note only adds or subtracts.
  const lastSet = sql<number>`(select coalesce(max(own.id), 0) from stock_movements own where own.part_id = m.part_id and own.order_id is null and not (own.reason = 'adjustment' and own.note <> ''))`;
  const taken = await trx
    .selectFrom('stock_movements as m')
    .select([
      'part_id',
      sql<number>`sum(case when m.id > ${lastSet} then on_hand_change else 0 end)`.as('change'),
    ])
    .where('order_id', 'is not', null)
    .groupBy('part_id')
    .execute();
  for (const { part_id, change } of taken) {
    const part = parts.get(part_id) as Stocked;
    await move(trx, part, -change, -part.reserved, cause);
  }
  await trx
    .updateTable('stock_movements')
    .set({ order_id: null })
    .where('order_id', 'is not', null)
    .execute();
}
