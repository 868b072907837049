import type { Part } from '@motorcycle-parts/shared/catalogue/parts/part-schemas';
import type { editSchema } from '@motorcycle-parts/shared/selling/edits/edit-schemas';
import type { OrderDetail } from '@motorcycle-parts/shared/selling/orders/order-schemas';
import type { ShopInfo } from '@motorcycle-parts/shared/settings';
import type { z } from 'zod';
import type { DeliveryValues } from '../delivery/DeliveryInputs.tsx';
import { deliveryChoice, deliveryValues } from '../delivery/DeliveryInputs.tsx';
import { unsentOf } from '../lines/lines-left.ts';
import { unitsKey } from '../lines/UnitsRow.tsx';

export interface EditValues {
  /** The units of each line that are to be sent, by `unitsKey`. */
  units: Record<string, string>;
  added: { part: Part; quantity: string }[];
  changesDelivery: boolean;
  delivery: DeliveryValues;
  keepDeliveryPrice: boolean;
  offline: boolean;
  reason: string;
}

export function editValues(order: OrderDetail, shop: ShopInfo): EditValues {
  return {
    units: Object.fromEntries(order.lines.map((line) => [unitsKey(line._id), String(unsentOf(line))])),
    added: [],
    changesDelivery: false,
    delivery: deliveryValues(order, shop),
    keepDeliveryPrice: false,
    offline: false,
    reason: '',
  };
}

export function editOf(order: OrderDetail, values: EditValues): z.input<typeof editSchema> {
  const { keepDeliveryPrice, offline, reason } = values;
  return {
    version: order.version,
    lines: order.lines
      .map((line) => ({ line, quantity: values.units[unitsKey(line._id)] ?? String(unsentOf(line)) }))
      .filter(({ line, quantity }) => quantity !== String(unsentOf(line)))
      .map(({ line, quantity }) => ({ lineId: line._id, quantity })),
    add: values.added.map(({ part, quantity }) => ({ partId: part._id, quantity })),
    delivery: values.changesDelivery ? deliveryChoice(values.delivery) : undefined,
    keepDeliveryPrice,
    offline,
    reason,
  };
}
