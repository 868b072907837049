import { z } from 'zod';
import { bikeSchema } from '../../catalogue/fitment/fitment-schemas.ts';
import { partSchema } from '../../catalogue/parts/part-schemas.ts';
import { emailField } from '../../people/users/user-schemas.ts';
import { amount, id, line, pasted, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { basketSchema, quoteSchema } from '../basket/basket-schemas.ts';
import { couponField } from '../coupons/coupon-schemas.ts';
import { deliveryChoiceSchema } from '../delivery/delivery-schemas.ts';
import { agreedTotal, parcelsField, referenceField } from '../orders/new-order-schemas.ts';
import { tenderField } from '../payments/tenders.ts';
import { extrasSchema, saleLinesSchema } from './sale-lines.ts';

const sealedLineSchema = saleLinesSchema.element.extend({
  seal: line(LIMITS.label)
    .optional()
    .describe('From `POST /counter/quote`. With it, `price` is charged even if it has changed since'),
});

export const counterOrderSchema = z.object({
  custName: line(LIMITS.name)
    .optional()
    .describe("Required unless it is paid now, or the account's is meant"),
  email: emailField.optional().describe('Where its mail goes'),
  phone: pasted(line(LIMITS.phone)).default(''),
  userId: id.optional().describe('The account that it belongs to, whose prices apply'),
  reference: referenceField.optional(),
  lines: z.array(sealedLineSchema).max(LIMITS.orderLines).describe('May be empty if there are `extras`'),
  extras: extrasSchema.optional(),
  parcels: parcelsField.optional(),
  totalPrice: agreedTotal,
  delivery: deliveryChoiceSchema.optional(),
  coupon: couponField,
  bike: bikeSchema.nullish(),
  payment: z
    .enum(['paid', 'account', 'on_collection', 'in_advance'])
    .optional()
    .describe(
      '`paid` records the payment and mails a receipt. Only `in_advance` mails the payment instructions. By default, `on_collection` unless it is delivered',
    ),
  tender: tenderField.optional().describe('With `paid`: how'),
  tendered: amount(LIMITS.total).optional().describe('With `cash`: what the customer handed over'),
  handOver: z.boolean().optional().describe('With `paid` or `account`: the customer takes all the parts now'),
  grandTotal: amount(LIMITS.total).optional().describe('If given, it must be what is due'),
});

export const saleSchema = basketSchema.extend({
  lines: saleLinesSchema,
  extras: extrasSchema.optional(),
  userId: id.nullish().describe("Whose prices apply. Without one, the public's"),
});

export const saleQuoteSchema = quoteSchema.extend({
  lines: z.array(
    quoteSchema.shape.lines.element.omit({ problem: true }).extend({
      seal: z.string().optional().describe('Holds `shelfPrice` for an hour, for this customer and quantity'),
    }),
  ),
  extras: z.array(z.number()).describe('Quantity times the price charged, for each line of free text'),
});

export const scanQuerySchema = z.object({ code: required(pasted(line(LIMITS.search))) });

export const scannedSchema = z.array(partSchema).describe('Several if the code does not say which');

export type CounterOrder = z.output<typeof counterOrderSchema>;
export type Sale = z.output<typeof saleSchema>;
export type SaleQuote = z.output<typeof saleQuoteSchema>;
