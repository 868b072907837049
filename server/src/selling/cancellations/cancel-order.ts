import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import { ORDER_SETTINGS } from '@motorcycle-parts/shared/selling/orders/order-settings';
import { SALE_SETTINGS } from '../../catalogue/parts/sale-terms.ts';
import { availableOf } from '../../catalogue/stock/stock.ts';
import type { Database, Transaction } from '../../platform/database/tables.ts';
import { now } from '../../platform/database/values.ts';
import { conflict } from '../../platform/http/refusal.ts';
import { readShopSettings } from '../../platform/settings/settings.ts';
import type { Shop } from '../../platform/shop.ts';
import { takeUseAgain } from '../coupons/coupon-uses.ts';
import { holdAccount, requireCredit } from '../orders/account-credit.ts';
import type { OrderEvent } from '../orders/order-events.ts';
import { owedOf } from '../orders/order-money.ts';
import { changeOrder, moveOrder, newExpiry, requireCurrency, stateOf } from '../orders/order-state.ts';
import { claimUnits, dropUnits, lockLines, setRestocked, stockColumns } from '../orders/order-stock.ts';
import { type OrderRow, unsentOf } from '../orders/order-tables.ts';
import { cancelCardPaymentAndMove } from '../payments/cancel-card-payment.ts';
import { hasOpenProblem } from '../payments/problems.ts';
import { requireNoRefundUnderWay } from '../refunds/refunds.ts';
import { requireNoOpenReturn } from '../return-records/return-records.ts';
import { cancelRest } from './cancel-rest.ts';

/** Cancels a locked, open, unpaid order and gives its stock back. */
export async function cancelLocked(
  trx: Transaction,
  order: OrderRow,
  event: OrderEvent<'order.cancelled' | 'order.expired'>,
): Promise<void> {
  const { actorId } = event;
  const reason = event.type === 'order.expired' ? 'expired' : 'cancelled';
  for (const { line, part } of await lockLines(trx, order.id)) {
    await dropUnits(trx, { line, part }, unsentOf(line), true, { reason, orderId: order.id, actorId });
    if (part) await setRestocked(trx, line, line.quantity);
  }
  await changeOrder(trx, order, { fulfilment_status: 'cancelled', held: 0, expires_at: null }, event);
}

/** `byTeam` also lets it cancel the rest of an order on account of which something has left. */
export function cancelOrder(shop: Shop, id: number, actorId: number | null, byTeam = false): Promise<void> {
  return cancelCardPaymentAndMove(shop, id, 'cancel', {
    async work(trx, order) {
      if (!order.account_invoiced)
        return cancelLocked(trx, order, { type: 'order.cancelled', actorId, data: { cause: 'asked' } });
      if (!byTeam || actorId === null)
        throw conflict('partly_sent', 'Some of this order has left. Please contact us to cancel the rest.');
      await cancelRest(trx, order, actorId);
    },
  });
}

/** The order keeps the prices that it was placed at. */
export function reinstateOrder({ db }: Shop, id: number, actorId: number | null): Promise<void> {
  return moveOrder(db, id, 'reinstate', async (trx, order) => {
    if (order.on_account) await holdAccount(trx, order.user_id);
    const lines = await lockLines(trx, id);
    const settings = await readShopSettings(trx, { ...ORDER_SETTINGS, ...SALE_SETTINGS });
    requireCurrency(order, settings.currency);
    if (order.on_account) await requireCredit(trx, order, order.grand_total);
    for (const { line, part } of lines) {
      if (!part) continue;
      if (part.deleted_at || (line.quantity > availableOf(part) && !part.backorder)) {
        throw conflict('not_available', `There is no longer enough of ${line.name} for this order.`);
      }
      await trx
        .updateTable('order_lines')
        .set({ ...stockColumns(part, line.quantity, settings), restocked: 0 })
        .where('id', '=', line.id)
        .execute();
      await claimUnits(trx, line, part, line.quantity, { reason: 'reinstated', orderId: id, actorId });
    }
    const changes = { fulfilment_status: 'open', ...newExpiry(settings, order) } as const;
    await changeOrder(trx, order, changes, { type: 'order.reinstated', actorId, data: {} });
    if (order.coupon_id !== null) await takeUseAgain(trx, order.coupon_id, order.email);
  });
}

async function requireNothingOwed(db: Database, order: OrderRow): Promise<void> {
  await requireNoRefundUnderWay(db, order.id);
  await requireNoOpenReturn(db, order.id);
  if (owedOf(order) > 0 || (await hasOpenProblem(db, order.id))) {
    throw conflict(
      'unsettled',
      'This order has a payment problem or a refund that is still owed. Settle that first.',
    );
  }
}

/** Deleting hides: the lines, the payment and the history stay. */
export function deleteOrder(shop: Shop, id: number, actorId: number): Promise<void> {
  return cancelCardPaymentAndMove(shop, id, 'delete', {
    check: requireNothingOwed,
    async work(trx, order) {
      if (canMove(stateOf(order), 'cancel'))
        await cancelLocked(trx, order, { type: 'order.cancelled', actorId, data: { cause: 'asked' } });
      await changeOrder(trx, order, { deleted_at: now() }, { type: 'order.deleted', actorId, data: {} });
    },
  });
}
