import { z } from 'zod';
import { bikeSchema } from '../../catalogue/fitment/fitment-schemas.ts';
import { emailField } from '../../people/users/user-schemas.ts';
import { insertedSchema } from '../../platform/api/answer-schemas.ts';
import { amount, line, paragraphs, pasted } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { couponField } from '../coupons/coupon-schemas.ts';
import { addressSchema, deliveryChoiceSchema } from '../delivery/delivery-schemas.ts';
import { parcelsField, referenceField, wantedLinesSchema } from '../orders/new-order-schemas.ts';

export const checkoutSchema = z.object({
  lines: wantedLinesSchema,
  name: line(LIMITS.name)
    .default('')
    .describe("A guest must give it. Otherwise it defaults to the account's"),
  email: emailField.optional().describe("A guest must give it. An account's order always has the account's"),
  phone: pasted(line(LIMITS.phone)).default(''),
  delivery: deliveryChoiceSchema.optional(),
  parcels: parcelsField.optional(),
  billingAddress: addressSchema.nullish(),
  company: line(LIMITS.name).default(''),
  vatNumber: pasted(line(LIMITS.vatNumber))
    .default('')
    .describe('Printed on the invoice. It is not checked, and changes no tax'),
  coupon: couponField,
  note: paragraphs(LIMITS.note).default(''),
  reference: referenceField.optional(),
  bike: bikeSchema.nullish(),
  payment: z
    .enum(['card', 'in_advance', 'account'])
    .default('in_advance')
    .describe(
      'How she means to pay. `account` is for a trade customer, within her credit limit. The others only choose the words of the mail',
    ),
  grandTotal: amount(LIMITS.total)
    .optional()
    .describe('If given, it must be what is due. An agreed total of 0 is paid at once'),
});

export const checkedOutSchema = insertedSchema.extend({
  token: z.string().optional().describe('For a guest: a bearer for this order alone'),
});

export type Checkout = z.output<typeof checkoutSchema>;
export type CheckedOut = z.output<typeof checkedOutSchema>;
