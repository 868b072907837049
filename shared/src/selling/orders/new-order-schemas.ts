import { z } from 'zod';
import { bikeSchema } from '../../catalogue/fitment/fitment-schemas.ts';
import { amount, id, line, pasted, required, textOrNumber, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { couponField } from '../coupons/coupon-schemas.ts';
import { deliveryChoiceSchema } from '../delivery/delivery-schemas.ts';
import { PARCELS } from './parcels.ts';

const quantity = wholeNumber(1, LIMITS.quantity);
export const agreedTotal = amount(LIMITS.total)
  .optional()
  .describe("If given, it must be the goods' price, or their list price");

const shownWaiting = wholeNumber(0, LIMITS.quantity)
  .optional()
  .describe('The units that were shown as having to wait. If more would, the answer is 409 `more_waiting`');

export const referenceField = pasted(line(LIMITS.label)).describe(
  "The customer's own, such as a job number. It is printed on the invoice",
);

export const parcelsField = z
  .enum(PARCELS)
  .describe('With `several`, what is in stock leaves first. Delivery is charged once');

export const parcelsChoiceSchema = z.object({ parcels: parcelsField });

export const wantedLinesSchema = z
  .array(
    z.object({
      partId: id,
      quantity,
      price: amount(LIMITS.price).optional().describe('The unit price that was shown, or the list price'),
      waiting: shownWaiting,
    }),
  )
  .min(1)
  .max(LIMITS.orderLines);

export const newOrderSchema = z.object({
  phone: textOrNumber(pasted(required(line(LIMITS.phone)))),
  partId: id.optional(),
  partsName: line(LIMITS.partsNames)
    .optional()
    .describe('An exact, unique name, used when there is no partId'),
  orderData: quantity.optional(),
  waiting: shownWaiting,
  parcels: parcelsField.optional(),
  lines: wantedLinesSchema.optional(),
  totalPrice: agreedTotal,
  delivery: deliveryChoiceSchema.optional(),
  coupon: couponField,
  bike: bikeSchema.nullish(),
});

export type NewOrder = z.output<typeof newOrderSchema>;
export type WantedLine = z.output<typeof wantedLinesSchema>[number];
