import { formatMoney } from '@motorcycle-parts/shared/platform/money/money';
import { canMove } from '@motorcycle-parts/shared/selling/orders/order-moves';
import type { Order } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ReactElement } from 'react';
import { DeliveryTaxNote } from '../pricing/DeliveryTaxNote.tsx';
import { Sum, Sums } from '../pricing/Sums.tsx';

function awaitsChoice(order: Order): boolean {
  return canMove(order, 'pay') && !order.delivery.chosen;
}

export function totalLabel(order: Order): string {
  return awaitsChoice(order) ? 'Total if collected' : 'Total';
}

export function OrderTotals({ order }: { order: Order }): ReactElement {
  const { delivery, tax, taxRate, taxIncluded, refundedTotal } = order;
  const money = (amount: number): string => formatMoney(amount, order.currency);

  return (
    <>
      <Sums>
        <Sum label="Parts">{money(order.totalPrice)}</Sum>
        {delivery.chosen && (
          <Sum label={delivery.name}>{delivery.price ? money(delivery.price) : 'Free'}</Sum>
        )}
        {tax > 0 && !taxIncluded && <Sum label={`Tax at ${taxRate}%`}>{money(tax)}</Sum>}
        <Sum label={totalLabel(order)} strong>
          {money(order.grandTotal)}
        </Sum>
        {tax > 0 && taxIncluded && <Sum label={`Includes tax at ${taxRate}%`}>{money(tax)}</Sum>}
        {refundedTotal > 0 && <Sum label="Refunded">{money(refundedTotal)}</Sum>}
      </Sums>
      {awaitsChoice(order) && <DeliveryTaxNote />}
    </>
  );
}
