import type { EditQuote, Exchange } from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import type { NewRefund, RefundQuote } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import type {
  ReceivedUnits,
  ReturnExchange,
  ReturnRefund,
} from '@motorcycle-parts/shared/selling/returns/return-schemas';
import type { ReturnStep } from '@motorcycle-parts/shared/selling/returns/return-steps';
import { returnNumber } from '@motorcycle-parts/shared/selling/returns/return-wording';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { conflict, type Refusal } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { cancelRest } from '../cancellations/cancel-rest.ts';
import { exchangeLocked, quoteExchange } from '../edits/exchange.ts';
import { readOrder } from '../orders/find-orders.ts';
import { requireMove } from '../orders/order-state.ts';
import { lockLines } from '../orders/order-stock.ts';
import { quoteRefund } from '../refunds/plan-refund.ts';
import { settleOrder } from '../refunds/settle-order.ts';
import { refundLocked } from '../refunds/store-refund.ts';
import { endReturn, storeReturnLines, updateReturn } from '../return-records/return-records.ts';
import { approveInHand } from './answer-return.ts';
import { afterReceipt, receiveUnits } from './receive-return.ts';
import {
  orderIdOfReturn,
  type ReturnInHand,
  requireStep,
  returnInHand,
  unsentInReturn,
} from './return-in-hand.ts';

type Sent = { lineId: string; quantity: number }[];

function heldUnits({ lines }: ReturnInHand): Sent {
  return lines
    .filter(({ held }) => held > 0)
    .map(({ line_id, held }) => ({ lineId: String(line_id), quantity: held }));
}

function nothingLeft(): Refusal {
  return conflict('nothing_to_refund', 'Nothing is left to refund or exchange.');
}

function refundFor(inHand: ReturnInHand, { delivery, amount, offline }: ReturnRefund): NewRefund {
  const { row, order } = inHand;
  const unsent = (order.on_account ? [] : unsentInReturn(inHand)).map(({ lineId, quantity }) => ({
    lineId,
    quantity,
  }));
  const lines = [...heldUnits(inHand).map((units) => ({ ...units, returned: true })), ...unsent];
  const isWithdrawal = row.withdrawal_id !== null;
  const withDelivery = delivery ?? (isWithdrawal && order.delivery_price > 0 && !order.delivery_refunded);
  if (lines.length === 0 && !withDelivery) throw nothingLeft();
  const reason = isWithdrawal ? 'Withdrawal' : `Return ${returnNumber(row.id)}`;
  // The receipt has already shelved the parts that came back, so this moves only those that never left.
  const restock = unsent.length > 0 || inHand.lines.some(({ restocked }) => restocked > 0);
  return { lines, delivery: withDelivery, amount, offline, reason, restock };
}

function exchangeFor(inHand: ReturnInHand, { add, offline, difference }: ReturnExchange): Exchange {
  const returned = heldUnits(inHand);
  if (returned.length === 0) throw nothingLeft();
  return { returned, add, offline, difference, reason: `Return ${returnNumber(inHand.row.id)}` };
}

interface Settlement {
  step: 'refund' | 'exchange';
  received?: ReceivedUnits;
  offline?: boolean;
  /** Those that `credit` locks besides the order's own. */
  partIds?: number[];
  /** Gives the id of the refund that credits the units. */
  credit: (trx: Transaction, inHand: ReturnInHand) => Promise<number>;
}

async function settle(
  shop: Shop,
  id: number,
  actorId: number,
  { step, received, offline, partIds, credit }: Settlement,
): Promise<void> {
  const status = step === 'refund' ? 'refunded' : 'exchanged';
  await settleOrder(
    shop,
    await orderIdOfReturn(shop.db, id),
    async (trx, order) => {
      const before = await returnInHand(trx, order, id);
      if (before.row.status === status) return;
      requireStep(before.row, step);
      await lockLines(trx, order.id, partIds);
      // On account, what has not left has no invoice to credit, so it is cancelled.
      if (step === 'refund' && order.on_account && unsentInReturn(before).length > 0)
        before.order = await cancelRest(trx, order, actorId);
      if (received) await receiveUnits(trx, before, received, actorId);
      // The customer still has the old parts, and has not been told where to send them.
      else if (step === 'exchange' && before.row.status === 'requested')
        await approveInHand(trx, before, actorId);
      const inHand = await returnInHand(trx, before.order, id);
      await storeReturnLines(trx, inHand.lines);
      await updateReturn(trx, inHand.row, { status });
      await updateReturn(trx, inHand.row, { refund_id: await credit(trx, inHand) });
      await endReturn(trx, order, inHand.row, status, actorId);
    },
    { offline },
  );
}

export function refundReturn(shop: Shop, id: number, refund: ReturnRefund, actorId: number): Promise<void> {
  return settle(shop, id, actorId, {
    step: 'refund',
    received: refund.received,
    offline: refund.offline,
    credit: (trx, inHand) => refundLocked(trx, inHand.order, refundFor(inHand, refund), actorId),
  });
}

export function exchangeReturn(
  shop: Shop,
  id: number,
  exchange: ReturnExchange,
  actorId: number,
): Promise<void> {
  return settle(shop, id, actorId, {
    step: 'exchange',
    received: exchange.received,
    offline: exchange.offline,
    partIds: exchange.add.map(({ partId }) => rowId(partId)),
    credit: (trx, inHand) => exchangeLocked(trx, inHand.order, exchangeFor(inHand, exchange), actorId),
  });
}

/** The return as it would be once those units had come. */
async function asReceived(
  db: Database,
  id: number,
  step: ReturnStep,
  received?: ReceivedUnits,
): Promise<ReturnInHand> {
  const inHand = await returnInHand(db, await readOrder(db, await orderIdOfReturn(db, id)), id);
  requireStep(inHand.row, step);
  requireMove(inHand.order, 'refund');
  return received ? { ...inHand, lines: afterReceipt(inHand, received) } : inHand;
}

export async function quoteReturnRefund(
  db: Database,
  id: number,
  refund: ReturnRefund,
): Promise<RefundQuote> {
  const inHand = await asReceived(db, id, 'refund', refund.received);
  return quoteRefund(db, inHand.order, refundFor(inHand, refund));
}

export async function quoteReturnExchange(
  db: Database,
  id: number,
  exchange: ReturnExchange,
): Promise<EditQuote> {
  const inHand = await asReceived(db, id, 'exchange', exchange.received);
  return quoteExchange(db, inHand.order, exchangeFor(inHand, exchange));
}
