import type { Units } from '@motorcycle-parts/shared/selling/orders/units';
import type { Return } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import {
  canStep,
  isOpenReturn,
  type ReturnStep,
} from '@motorcycle-parts/shared/selling/returns/return-steps';
import { returnNumber } from '@motorcycle-parts/shared/selling/returns/return-wording';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { linesOf } from '../orders/find-orders.ts';
import { lockOrder } from '../orders/order-state.ts';
import { type LineRow, type OrderRow, unsentOf } from '../orders/order-tables.ts';
import { linesInReturn } from '../return-records/held-units.ts';
import { readReturn, returnLinesOf } from '../return-records/return-records.ts';
import type { ReturnLineRow, ReturnRow } from '../return-records/return-tables.ts';

/** A return with its order, and what a step needs to know of both. */
export interface ReturnInHand {
  row: ReturnRow;
  order: OrderRow;
  orderLines: LineRow[];
  lines: ReturnLineRow[];
}

export async function orderIdOfReturn(db: Database, id: number): Promise<number> {
  const { order_id: orderId } = await readReturn(db, id);
  if (orderId === null) throw conflict('no_order', 'Match this withdrawal to its order first.');
  return orderId;
}

export async function returnInHand(db: Database, order: OrderRow, id: number): Promise<ReturnInHand> {
  const row = await readReturn(db, id);
  const orderLines = await linesOf(db, order.id);
  return { row, order, orderLines, lines: linesInReturn(row, orderLines, await returnLinesOf(db, order.id)) };
}

/** Does the work in a transaction, with the return's order locked. */
export function withReturn(
  db: Database,
  id: number,
  work: (trx: Transaction, inHand: ReturnInHand) => Promise<void>,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, await orderIdOfReturn(trx, id));
    await work(trx, await returnInHand(trx, order, id));
  });
}

export function requireStep(row: ReturnRow, step: ReturnStep): void {
  if (canStep(row, step)) return;
  const status = row.status === 'cancelled' ? 'taken back' : row.status;
  throw conflict('wrong_state', `Return ${returnNumber(row.id)} has already been ${status}.`);
}

/** The names of the lines with so many units each, for letters and history. */
export function goodsOf({ orderLines, lines }: ReturnInHand, column: 'held' | 'received'): Units[] {
  return orderLines.flatMap(({ id, name }) => {
    const quantity = lines.find(({ line_id }) => line_id === id)?.[column];
    return quantity ? [{ name, quantity }] : [];
  });
}

/** An open withdrawal is also of what has not left. */
export function unsentInReturn({ row, order, orderLines }: Omit<ReturnInHand, 'lines'>): Return['unsent'] {
  if (!row.withdrawal_id || !isOpenReturn(row) || order.fulfilment_status !== 'open') return [];
  return orderLines
    .map((line) => ({ lineId: String(line.id), name: line.name, quantity: unsentOf(line) }))
    .filter(({ quantity }) => quantity > 0);
}
