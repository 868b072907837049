import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { DeliveryTaxNote } from '../pricing/DeliveryTaxNote.tsx';
import { Sum } from '../pricing/Sums.tsx';
import { Totals } from '../pricing/Totals.tsx';

function awaitsChoice(order: Order): boolean {
  return canMove(order, 'pay') && !order.delivery.chosen;
}

export function totalLabel(order: Order): string {
  return awaitsChoice(order) ? 'Total if collected' : 'Total';
}

export function OrderTotals({ order }: { order: Order }): ReactElement {
  const { delivery, refundedTotal, setOffTotal, amountDue, currency } = order;
  return (
    <>
      <Totals
        of={order}
        coupon={order.coupon}
        delivery={delivery.chosen ? delivery : null}
        label={totalLabel(order)}
      >
        {setOffTotal > 0 && <Sum label="Credited">{formatMoney(setOffTotal, currency)}</Sum>}
        {refundedTotal > setOffTotal && (
          <Sum label={order.onAccount ? 'Credited to your account' : 'Refunded'}>
            {formatMoney(refundedTotal - setOffTotal, currency)}
          </Sum>
        )}
        {order.onAccount && amountDue > 0 && (
          <Sum label="Open on your account">{formatMoney(amountDue, currency)}</Sum>
        )}
        {order.paid && amountDue > 0 && (
          <>
            <Sum label="Already paid">
              {formatMoney(Math.max(order.grandTotal - refundedTotal - amountDue, 0), currency)}
            </Sum>
            <Sum label="Left to pay" strong>
              {formatMoney(amountDue, currency)}
            </Sum>
          </>
        )}
      </Totals>
      {awaitsChoice(order) && <DeliveryTaxNote />}
    </>
  );
}
