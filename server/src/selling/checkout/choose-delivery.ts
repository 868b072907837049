import type { Destination } from '@motorcycle-parts/shared/catalogue/tax/reverse-charge';
import { toMajor } from '@motorcycle-parts/shared/platform/money/money';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import { canCarry, deliveryMethodsTo } from '@motorcycle-parts/shared/selling/delivery/delivery-offers';
import { deliveryProblem } from '@motorcycle-parts/shared/selling/delivery/delivery-problem';
import type {
  DeliveryChoice,
  DeliveryOption,
} from '@motorcycle-parts/shared/selling/delivery/delivery-schemas';
import type { DeliveryMethod } from '@motorcycle-parts/shared/selling/delivery/delivery-settings';
import type { Database } from '../../platform/database/tables.ts';
import type { Shop } from '../../platform/shop.ts';
import { rememberAddress } from '../orders/addresses.ts';
import { linesOf } from '../orders/find-orders.ts';
import { replaceAmounts } from '../orders/order-amounts.ts';
import { storedGoods } from '../orders/order-goods.ts';
import { changeOrder } from '../orders/order-state.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import { isCounterOrder } from '../orders/order-tables.ts';
import { priceGoods, requireTaxable, settingsForOrder, type Terms, termsFor } from '../orders/order-terms.ts';
import { cancelCardPaymentAndMove } from '../payments/cancel-card-payment.ts';
import { markPaid } from '../payments/mark-paid.ts';

export async function deliveryOptions(
  db: Database,
  order: OrderRow,
  place: Destination,
): Promise<DeliveryOption[]> {
  const settings = await settingsForOrder(db, order);
  const goods = storedGoods(order, await linesOf(db, order.id));
  const methods = deliveryMethodsTo(settings, place.country);
  if (methods.length) requireTaxable(settings, place);

  function optionOf(method?: DeliveryMethod): DeliveryOption {
    const { id, name } = method ?? COLLECTION;
    const { deliveryPrice, tax, total } = priceGoods(settings, goods, method && { method, place });
    return {
      method: id,
      name,
      price: toMajor(deliveryPrice, order.currency),
      tax: toMajor(tax, order.currency),
      grandTotal: toMajor(total, order.currency),
      days: method?.days ?? undefined,
    };
  }

  const problem = methods.length ? deliveryProblem(settings, goods.lines, place.country) : undefined;
  return [
    { ...optionOf(), deliveryProblem: problem },
    ...methods.filter((method) => canCarry(method, goods.lines)).map(optionOf),
  ];
}

/**
 * Whether the customer must hear again what to pay: when the total changes, and when a counter order that she was to
 * pay on collection is sent instead.
 */
function changesWhatIsDue(order: OrderRow, { columns }: Terms): boolean {
  const isSentInstead = isCounterOrder(order) && !order.address && columns.address !== null;
  return isSentInstead || columns.grand_total !== order.grand_total;
}

/** Any card payment that was started for the old total is cancelled first. */
export function chooseDelivery(
  shop: Shop,
  id: number,
  choice: DeliveryChoice,
  actorId: number | null,
): Promise<void> {
  return cancelCardPaymentAndMove(shop, id, 'chooseDelivery', {
    check: async (db, order) =>
      termsFor(await settingsForOrder(db, order), storedGoods(order, await linesOf(db, id)), choice),
    async work(trx, order) {
      const lines = await linesOf(trx, id);
      const terms = termsFor(await settingsForOrder(trx, order), storedGoods(order, lines), choice);
      const { columns, priced } = terms;
      // A coupon covered the goods, and only the delivery was left to pay.
      const isSettled = priced.total === 0 && order.coupon_id !== null;
      await replaceAmounts(trx, id, lines, priced);
      const changed = await changeOrder(trx, order, columns, {
        type: 'order.delivery_chosen',
        actorId,
        data: {
          name: columns.delivery_name,
          total: priced.total,
          changesWhatIsDue: !isSettled && changesWhatIsDue(order, terms),
        },
      });
      await rememberAddress(trx, changed);
      if (isSettled) await markPaid(trx, changed, { method: 'offline', reference: '', actorId: null });
    },
  });
}
