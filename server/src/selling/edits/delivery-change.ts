import { sum } from '@motorcycle-parts/shared/platform/money/share';
import { byRate } from '@motorcycle-parts/shared/selling/pricing/by-rate';
import type { Taxed } from '@motorcycle-parts/shared/selling/pricing/price-basket';
import type { Database } from '../../platform/database/tables.ts';
import { deliveryChargesOf, taxedOf } from '../orders/order-amounts.ts';
import type { OrderRow } from '../orders/order-tables.ts';
import type { LineChange } from './line-changes.ts';

export interface DeliveryChange {
  columns: Partial<OrderRow> & Pick<OrderRow, 'delivery_price'>;
  charges: Taxed[];
  credited: Taxed[];
  invoiced: Taxed[];
}

export async function unchangedDelivery(db: Database, order: OrderRow): Promise<DeliveryChange> {
  const charges = (await deliveryChargesOf(db, order.id)).map(taxedOf);
  return { columns: { delivery_price: order.delivery_price }, charges, credited: [], invoiced: [] };
}

/** What was added for sending the rest in another way than the one that is `paidFor`. */
interface Surcharge {
  /** It can be taken back until more leaves or the charge is refunded, which changes this. */
  stage: string;
  paidFor: number;
  amount: number;
  charges: Taxed[];
}

export function surchargeOf(order: OrderRow, changes: LineChange[], paidFor: number): Surcharge {
  const stage = `${sum(changes, ({ line }) => line.shipped)} ${order.delivery_refunded}`;
  const stored: Surcharge | null = order.delivery_surcharge && JSON.parse(order.delivery_surcharge);
  return stored?.stage === stage ? stored : { stage, paidFor, amount: 0, charges: [] };
}

export function replaceSurcharge(
  order: OrderRow,
  charges: Taxed[],
  earlier: Surcharge,
  next: Pick<Surcharge, 'amount' | 'charges'>,
): DeliveryChange {
  const takenOff = earlier.charges.map((each) => ({ ...each, net: -each.net, tax: -each.tax }));
  return {
    columns: {
      delivery_price: order.delivery_price - earlier.amount + next.amount,
      delivery_surcharge: JSON.stringify({ ...earlier, ...next }),
    },
    charges: byRate([...charges, ...takenOff, ...next.charges]).filter(({ net, tax }) => net || tax),
    credited: earlier.charges,
    invoiced: next.charges,
  };
}

/** Takes back what was added for a parcel that will not leave after all. */
export async function withoutSurcharge(
  db: Database,
  order: OrderRow,
  changes: LineChange[],
): Promise<DeliveryChange> {
  const { charges } = await unchangedDelivery(db, order);
  return replaceSurcharge(order, charges, surchargeOf(order, changes, 0), { amount: 0, charges: [] });
}
