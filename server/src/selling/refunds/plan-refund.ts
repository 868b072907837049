import { formatMinor, toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { sum } from '@motorcycle-parts/shared/platform/money/share';
import {
  type Balance,
  gross,
  type PricedRefund,
  priceRefund,
} from '@motorcycle-parts/shared/selling/pricing/price-refund';
import { isEverything } from '@motorcycle-parts/shared/selling/refunds/is-everything';
import type { NewRefund, RefundQuote } from '@motorcycle-parts/shared/selling/refunds/refund-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import { conflict, notFound } from '../../platform/http/refusal.ts';
import { exactMinor } from '../../platform/money/currency.ts';
import { accountRow, accountUnits } from '../invoices/account-invoices.ts';
import { deliveryRows, type InvoiceRow, lineRow } from '../invoices/invoice-rows.ts';
import { invoicesOf, taxesOfKind } from '../invoices/invoices.ts';
import { linesOf } from '../orders/find-orders.ts';
import { deliveryChargesOf } from '../orders/order-amounts.ts';
import { dueOf, owedOf } from '../orders/order-money.ts';
import { requireMove } from '../orders/order-state.ts';
import { type LineRow, type OrderRow, unsentOf } from '../orders/order-tables.ts';
import { splitOverPayments, toCards } from './pay-back.ts';
import type { RefundItems } from './refund-tables.ts';
import { requireNoRefundUnderWay } from './refunds.ts';

interface RefundPlan extends PricedRefund {
  /** What comes off the money that is due. `amount` is the rest. */
  setOff: number;
  rows: InvoiceRow[];
  /** Whether it leaves an open order without goods. */
  cancels: boolean;
  /** Whether it leaves a partly sent order with nothing more to send. */
  completes: boolean;
}

async function balanceOf(db: Database, order: OrderRow): Promise<Balance> {
  const documents = await invoicesOf(db, order.id);
  const credited = taxesOfKind(documents, 'credit_note');
  return {
    paid: taxesOfKind(documents, 'invoice'),
    credited,
    refunded: sum(credited, gross) - owedOf(order),
  };
}

export function unitsOf(items: Pick<RefundItems, 'lines'>, line: LineRow): number {
  return sum(items.lines, ({ lineId, quantity }) => (lineId === line.id ? quantity : 0));
}

function returnedUnits(items: Pick<RefundItems, 'lines'>, line: LineRow): number {
  return unitsOf({ lines: items.lines.filter(({ returned }) => returned) }, line);
}

/** Those of a refund's units that have not left. */
export function unsentUnits(items: Pick<RefundItems, 'lines'>, line: LineRow): number {
  return Math.min(unitsOf(items, line) - returnedUnits(items, line), unsentOf(line));
}

function endsSending(order: OrderRow, lines: LineRow[], items: Pick<RefundItems, 'lines'>): boolean {
  return (
    order.fulfilment_status === 'open' && lines.every((line) => unsentUnits(items, line) === unsentOf(line))
  );
}

function emptiesOrder(order: OrderRow, lines: LineRow[], items: Pick<RefundItems, 'lines'>): boolean {
  return endsSending(order, lines, items) && lines.every((line) => line.shipped === 0);
}

/** On account only units that have left are invoiced, so only they can be credited. */
function refundableUnits(order: OrderRow, line: LineRow): number {
  return (order.on_account ? line.shipped : line.quantity) - line.refunded;
}

/** What the order's invoices have charged, less its credit notes. */
export function creditableOf(order: OrderRow, lines: LineRow[]): number {
  const unsent = order.on_account
    ? lines.map((line) => accountUnits(order, line, unsentOf(line), line.shipped))
    : [];
  return order.grand_total - order.credited_total - sum(unsent, gross);
}

function unitsAsked(
  order: OrderRow,
  lines: LineRow[],
  asked: NonNullable<NewRefund['lines']>,
): RefundItems['lines'] {
  const items = { lines: asked.map((each) => ({ ...each, lineId: rowId(each.lineId) })) };
  if (items.lines.some(({ lineId }) => !lines.some(({ id }) => id === lineId)))
    throw notFound('line on this order');
  for (const line of lines) {
    const left = refundableUnits(order, line);
    const instead =
      order.on_account && unsentOf(line)
        ? ' For what has not left, change the order or cancel the rest.'
        : '';
    if (unitsOf(items, line) > left)
      throw conflict('refund_too_large', `Only ${left} of ${line.name} can still be refunded.${instead}`);
    const out = line.quantity - line.refunded - unsentOf(line);
    if (returnedUnits(items, line) > out)
      throw conflict('refund_too_large', `Only ${out} of ${line.name} can come back.`);
  }
  return items.lines;
}

/** What a request would refund. Refuses anything beyond what is left. */
export function refundItems(order: OrderRow, lines: LineRow[], request: NewRefund): RefundItems {
  const { currency } = order;
  const everything = isEverything(request);
  const named = everything
    ? lines
        .map((line) => ({ lineId: line.id, quantity: refundableUnits(order, line) }))
        .filter(({ quantity }) => quantity > 0)
    : unitsAsked(order, lines, request.lines ?? []);
  const units = order.on_account ? named.map((each) => ({ ...each, returned: true })) : named;

  const deliveryLeft = order.delivery_price > 0 && !order.delivery_refunded;
  if (request.delivery && !deliveryLeft)
    throw conflict('refund_too_large', 'There is no delivery charge left to refund.');
  const delivery =
    deliveryLeft && Boolean(request.delivery || everything || emptiesOrder(order, lines, { lines: units }));

  const owed = owedOf(order);
  const left = creditableOf(order, lines) + owed;
  const asked = request.amount === undefined ? undefined : exactMinor('amount', request.amount, currency);
  const amount = everything ? left : asked;
  if ((amount ?? 0) > left)
    throw conflict('refund_too_large', `Only ${formatMinor(left, currency)} can still be refunded.`);
  if (!units.length && !delivery && !amount)
    throw conflict('nothing_to_refund', 'There is nothing to refund.');
  // What a failed refund left owing can always be sent again.
  if (
    amount === left &&
    amount > owed &&
    !order.on_account &&
    order.fulfilment_status === 'open' &&
    !endsSending(order, lines, { lines: units })
  ) {
    throw conflict(
      'goods_left',
      'That is all that was paid, yet parts would still be sent. Refund them too, or a smaller amount.',
    );
  }
  return { lines: units, delivery, amount, leavesSent: request.restock === undefined };
}

/** Prices a refund from the amounts that the order has stored. */
export async function planRefund(
  db: Database,
  order: OrderRow,
  lines: LineRow[],
  items: RefundItems,
): Promise<RefundPlan> {
  const rows = lines.flatMap((line) => {
    const units = unitsOf(items, line);
    if (!units) return [];
    return order.on_account
      ? accountRow(order, line, units, line.refunded)
      : lineRow(line, units, line.refunded);
  });
  if (items.delivery)
    rows.push(...deliveryRows(order, { lines, charges: await deliveryChargesOf(db, order.id) }));
  const [balance, due, ends] = [await balanceOf(db, order), dueOf(order), endsSending(order, lines, items)];
  const asked = priceRefund(balance, rows, items.amount);
  // Nothing can stay due on an order that has nothing left to send.
  const { amount, credit } = ends && asked.amount < due ? priceRefund(balance, rows, due) : asked;
  const setOff = Math.min(amount, due);
  const cancels = emptiesOrder(order, lines, items);
  return { amount: amount - setOff, setOff, credit, rows, cancels, completes: ends && !cancels };
}

export async function quoteRefund(db: Database, order: OrderRow, refund: NewRefund): Promise<RefundQuote> {
  requireMove(order, 'refund');
  await requireNoRefundUnderWay(db, order.id);
  const lines = await linesOf(db, order.id);
  const { amount, setOff, credit, cancels, completes } = await planRefund(
    db,
    order,
    lines,
    refundItems(order, lines, refund),
  );
  const money = (minor: number): number => toMajor(minor, order.currency);
  return {
    amount: money(amount),
    toCard: money(toCards(await splitOverPayments(db, order.id, amount, refund.offline))),
    setOff: money(setOff),
    tax: money(sum(credit, ({ tax }) => tax)),
    cancels,
    completes,
  };
}
