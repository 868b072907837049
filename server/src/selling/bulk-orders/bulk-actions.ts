import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import type { OrderBulk } from '@motorcycle-parts/shared/selling/orders/order-bulk-schemas';
import type { Database } from '../../platform/database/tables.ts';
import { conflict } from '../../platform/http/refusal.ts';
import type { Shop } from '../../platform/shop.ts';
import { dueOf } from '../orders/order-money.ts';
import { requireMove } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { hasOpenProblem } from '../payments/problems.ts';
import { recordOfflinePayment } from '../payments/record-payment.ts';
import { mayBeCharged } from '../payments/submitted-cards.ts';
import { nextParcels, requireParcel } from '../shipments/next-parcel.ts';
import { NO_TRACKING, sendParcel } from '../shipments/send-order.ts';
import { hasOpenWithdrawal } from '../withdrawals/declare-withdrawal.ts';

interface BulkAction {
  /** Throws the reason to skip an order. A preview runs only this. */
  check(db: Database, order: OrderRow, bulk: OrderBulk): Promise<void>;
  run?(shop: Shop, order: OrderRow, actorId: number, bulk: OrderBulk): Promise<unknown>;
}

/** Skips an order with a payment problem or a withdrawal, which whoever acts from the list has not seen. */
async function requireNoProblem(db: Database, order: OrderRow): Promise<void> {
  if (await hasOpenProblem(db, order.id)) throw conflict('unsettled', 'It has a payment problem.');
  if (await hasOpenWithdrawal(db, order.id)) throw conflict('withdrawn', 'Its customer has withdrawn.');
}

/** An order that was not shown has no version that could match. */
function shownVersion({ versions }: OrderBulk, order: OrderRow): string | undefined {
  return versions && (versions[order.id] ?? '');
}

export const BULK_ACTIONS: Record<OrderBulk['action'], BulkAction> = {
  pay: {
    async check(db, order, { amounts }) {
      requireMove(order, 'pay');
      await requireNoProblem(db, order);
      if (await mayBeCharged(db, order.id))
        throw conflict('payment_under_way', 'A card payment for it is being checked.');
      if (amounts && amounts[order.id] !== toMajor(dueOf(order), order.currency))
        throw conflict('wrong_amount', 'Its total is not one that was shown.');
    },
    run: (shop, order, actorId, { tender }) =>
      recordOfflinePayment(
        shop,
        order.id,
        { method: 'offline', tender, amount: toMajor(dueOf(order), order.currency) },
        null,
        actorId,
      ),
  },
  print: {
    async check(db, order) {
      const [parcel] = await nextParcels(db, [order]);
      if (parcel?.problem) throw conflict('not_ready', parcel.problem);
    },
  },
  ship: {
    async check(db, order, bulk) {
      await requireParcel(db, order, shownVersion(bulk, order));
    },
    run: ({ db }, order, actorId, bulk) =>
      sendParcel(db, order.id, { ...NO_TRACKING, version: shownVersion(bulk, order) }, actorId),
  },
};
