import type { ReceivedUnits } from '@motorcycle-parts/shared/selling/returns/return-schemas';
import { isOpenReturn } from '@motorcycle-parts/shared/selling/returns/return-steps';
import { returnNumber } from '@motorcycle-parts/shared/selling/returns/return-wording';
import { returnStock } from '../../catalogue/stock/stock.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { conflict, invalid, notFound } from '../../platform/http/refusal.ts';
import { recordEvent } from '../orders/order-state.ts';
import { lockLines, setRestocked } from '../orders/order-stock.ts';
import { storeReturnLines, updateReturn } from '../return-records/return-records.ts';
import type { ReturnLineRow } from '../return-records/return-tables.ts';
import { goodsOf, type ReturnInHand, requireStep, withReturn } from './return-in-hand.ts';

/** The return's lines once these units have come. What has not come is let go of, and can be asked for again. */
export function afterReceipt({ row, lines, orderLines }: ReturnInHand, came: ReceivedUnits): ReturnLineRow[] {
  if (came.some(({ lineId }) => !lines.some(({ line_id }) => String(line_id) === lineId)))
    throw notFound('line in this return');
  const after = lines.map((line) => {
    const { quantity = 0, restock: fit = 0 } =
      came.find(({ lineId }) => lineId === String(line.line_id)) ?? {};
    const ordered = orderLines.find(({ id }) => id === line.line_id);
    const restock = ordered?.part_id ? fit : 0;
    if (!row.received_at && quantity > line.awaited) {
      throw conflict('receipt_too_large', `This return awaits only ${line.awaited} of ${ordered?.name}.`);
    }
    if (row.received_at && (quantity !== line.received || restock !== line.restocked))
      throw conflict('already_received', `Return ${returnNumber(row.id)} has already been received.`);
    return {
      ...line,
      awaited: 0,
      held: Math.min(line.held, quantity),
      received: quantity,
      restocked: restock,
    };
  });
  // An exchange awaits its parts until it is received, so it must be possible to say that none came.
  if (row.status !== 'exchanged' && after.every(({ received }) => received === 0))
    throw invalid('At least one part must have come back.');
  return after;
}

/** A return is received once, and the same receipt again does nothing. */
export async function receiveUnits(
  trx: Transaction,
  inHand: ReturnInHand,
  came: ReceivedUnits,
  actorId: number | null,
): Promise<void> {
  const { row, order } = inHand;
  if (!row.received_at) requireStep(row, 'receive');
  const lines = afterReceipt(inHand, came);
  if (row.received_at) return;

  const cause = { reason: 'returned', orderId: order.id, actorId, note: returnNumber(row.id) } as const;
  for (const { line, part } of await lockLines(trx, order.id)) {
    const restocked = lines.find(({ line_id }) => line_id === line.id)?.restocked;
    if (!part || !restocked) continue;
    await returnStock(trx, part, restocked, cause);
    await setRestocked(trx, line, line.restocked + restocked);
  }
  await storeReturnLines(trx, lines);
  const isSettled = !isOpenReturn(row);
  await updateReturn(trx, row, { status: isSettled ? row.status : 'received', received_at: now() });
  const data = { returnId: row.id, goods: goodsOf({ ...inHand, lines }, 'received'), isSettled };
  await recordEvent(trx, order, { type: 'order.return_received', actorId, data });
}

export function receiveReturn(db: Database, id: number, came: ReceivedUnits, actorId: number): Promise<void> {
  return withReturn(db, id, (trx, inHand) => receiveUnits(trx, inHand, came, actorId));
}
