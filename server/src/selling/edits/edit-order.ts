import { formatMinor } from '@motorcycle-parts/shared/platform/money/money';
import type { Edit, EditQuote, SavedEdit } from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { rowId } from '../../platform/database/values.ts';
import type { Attempt } from '../../platform/http/idempotency.ts';
import { madeEarlier, makeOnce } from '../../platform/http/idempotency.ts';
import { conflict, forbidden } from '../../platform/http/refusal.ts';
import { exactMinor, holdCurrency } from '../../platform/money/currency.ts';
import type { Shop } from '../../platform/shop.ts';
import { correctRememberedAddress } from '../orders/addresses.ts';
import { readOrder } from '../orders/find-orders.ts';
import { dueOf, owedOf, withBalance } from '../orders/order-money.ts';
import { changeOrder, stateOf } from '../orders/order-state.ts';
import { lockLines } from '../orders/order-stock.ts';
import { hasInvoice, type OrderRow } from '../orders/order-tables.ts';
import { cancelCardPaymentAndMove } from '../payments/cancel-card-payment.ts';
import { markPaid } from '../payments/mark-paid.ts';
import { splitOverPayments, storePayouts, toCards } from '../refunds/pay-back.ts';
import { requireNoUnseenRefund, sendPendingRefunds } from '../refunds/settle-order.ts';
import type { Settlement } from './edit-quote.ts';
import { editQuote } from './edit-quote.ts';
import { moveWords } from './edit-words.ts';
import type { EditPlan } from './plan-edit.ts';
import { planEdit } from './plan-edit.ts';
import { issueCorrections, storeEdit } from './store-edit.ts';

interface EditRequest {
  orderId: number;
  edit: SavedEdit;
  attempt: Attempt;
  actorId: number;
  mayRefund: boolean;
}

/** What comes off the order first lessens what is due, and only the rest goes back. */
async function settlementOf(
  db: Database,
  order: OrderRow,
  { columns }: EditPlan,
  edit: Edit,
): Promise<Settlement> {
  const after = { ...order, ...columns };
  const difference = after.grand_total - order.grand_total;
  const refunded = Math.min(owedOf(after), Math.max(-difference, 0));
  const payouts = await splitOverPayments(db, order.id, refunded, edit.offline);
  return { difference, due: dueOf(after), refunded, payouts };
}

export async function quoteEdit(db: Database, order: OrderRow, edit: Edit): Promise<EditQuote> {
  const plan = await planEdit(db, order, edit);
  return editQuote(order, plan, await settlementOf(db, order, plan, edit));
}

/** Plans the edit, and refuses unless it is what was shown and the caller may make it. */
async function agreedPlan(
  db: Database,
  order: OrderRow,
  { edit, mayRefund }: EditRequest,
): Promise<EditPlan & Settlement> {
  const { currency } = order;
  const plan = await planEdit(db, order, edit);
  const total = plan.columns.grand_total;
  if (plan.words.length === 0) throw conflict('nothing_changed', 'That changes nothing.');
  if (exactMinor('grandTotal', edit.grandTotal, currency) !== total)
    throw conflict(
      'wrong_amount',
      `With this change the order comes to ${formatMinor(total, currency)}. Look at it again.`,
    );
  const settlement = await settlementOf(db, order, plan, edit);
  if (settlement.refunded && !mayRefund)
    throw forbidden(
      `This change would refund ${formatMinor(settlement.refunded, currency)}. Ask a manager to make it.`,
    );
  return { ...plan, ...settlement };
}

function moneyColumns(order: OrderRow, { columns, refunded }: EditPlan & Settlement): Partial<OrderRow> {
  const after = { ...order, ...columns };
  // Without credit notes for refunds, the order is not refunded even if it comes to nothing.
  return after.credited_total
    ? withBalance(after, after.balance + refunded)
    : { balance: after.balance + refunded };
}

async function editLocked(trx: Transaction, order: OrderRow, request: EditRequest): Promise<number> {
  const { edit, actorId } = request;
  const { reason = '' } = edit;
  await holdCurrency(trx);
  await lockLines(
    trx,
    order.id,
    edit.add.map(({ partId }) => rowId(partId)),
  );
  const plan = await agreedPlan(trx, order, request);
  const { difference, due, refunded, payouts } = plan;
  const changes = await storeEdit(trx, order.id, plan, actorId);
  const isInvoiced = hasInvoice(order);
  const documents = isInvoiced
    ? await issueCorrections(trx, order, { ...plan, changes }, { due, reason })
    : [];
  if (refunded)
    await storePayouts(trx, payouts, {
      order_id: order.id,
      restock: 0,
      reason: reason || 'The order was changed',
      actor_id: actorId,
    });

  const moved = moveWords(order, { ...order, ...plan.columns });
  const after = await changeOrder(
    trx,
    order,
    { ...plan.columns, ...moneyColumns(order, plan) },
    {
      type: 'order.edited',
      actorId,
      data: { changes: plan.words, difference, refunded, reason, documents, moved },
    },
  );
  if (moved) await correctRememberedAddress(trx, order, after);
  // A coupon covers all that is left.
  const isFree = after.grand_total === 0 && canMove(stateOf(after), 'pay');
  if (!isInvoiced && isFree && after.coupon_id !== null && after.delivery_chosen)
    await markPaid(trx, after, { method: 'offline', reference: '', actorId });
  return order.id;
}

async function makeEdit(shop: Shop, request: EditRequest): Promise<void> {
  const { orderId, attempt } = request;
  const order = await readOrder(shop.db, orderId);
  // An edit that will be refused must not cancel the customer's card payment.
  const { payouts } = await agreedPlan(shop.db, order, request);
  if (toCards(payouts)) await requireNoUnseenRefund(shop, order);
  await cancelCardPaymentAndMove(shop, orderId, 'edit', {
    work: (trx, locked) => makeOnce(trx, 'edit', orderId, attempt, () => editLocked(trx, locked, request)),
  });
}

export async function editOrder(shop: Shop, request: EditRequest): Promise<void> {
  const { orderId, attempt } = request;
  await makeEdit(shop, request).catch(async (error: unknown) => {
    // An edit raises the order's version, so its own repeat is refused, although it has succeeded.
    if (!(await madeEarlier(shop.db, 'edit', orderId, attempt))) throw error;
  });
  await sendPendingRefunds(shop, orderId);
}
