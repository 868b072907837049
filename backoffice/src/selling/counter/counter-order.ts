import type { counterOrderSchema, SaleQuote } from '@motorcycle-parts/shared/selling/counter/counter-schemas';
import { COLLECTION } from '@motorcycle-parts/shared/selling/delivery/collection';
import { offersParcels } from '@motorcycle-parts/shared/selling/orders/parcels';
import type { z } from 'zod';
import { deliveryChoice } from '../delivery/DeliveryInputs.tsx';
import { type CounterValues, saleLines } from './counter-values.ts';

type Request = z.input<typeof counterOrderSchema>;
type Shown = SaleQuote | null | undefined;

/** Whether the customer could walk out with all of it. */
export function isAtHand({ delivery }: CounterValues, shown: Shown): boolean {
  return delivery.method === COLLECTION.id && !shown?.lines.some(({ waiting }) => waiting > 0);
}

export function handsOver(values: CounterValues, shown: Shown): boolean {
  return values.payment !== 'later' && values.takesNow && isAtHand(values, shown);
}

function paymentOf(
  { payment, inAdvance, tendered, reference }: CounterValues,
  shown: Shown,
): Partial<Request> {
  if (payment === 'later') return { payment: inAdvance ? 'in_advance' : undefined };
  if (payment === 'account') return { payment, reference };
  const cash = tendered.trim() || shown?.grandTotal;
  return { payment: 'paid', tender: payment, tendered: payment === 'cash' ? cash : undefined };
}

/** The request names the prices and the total that were shown, so that the server charges no others. */
export function counterOrder(values: CounterValues, shown: Shown): Request {
  const { lines, extras } = saleLines(values);
  return {
    custName: values.custName,
    email: values.email.trim() || undefined,
    phone: values.phone,
    userId: values.userId || undefined,
    lines: lines.map((line) => {
      const quoted = shown?.lines.find(({ partId }) => partId === line.partId);
      return { ...line, price: quoted?.shelfPrice, seal: quoted?.seal, waiting: quoted?.waiting };
    }),
    extras,
    delivery: deliveryChoice(values.delivery),
    parcels: shown && offersParcels(shown.lines) ? values.parcels : undefined,
    ...paymentOf(values, shown),
    handOver: handsOver(values, shown),
    coupon: values.coupon.trim() || undefined,
    grandTotal: shown?.grandTotal,
  };
}
