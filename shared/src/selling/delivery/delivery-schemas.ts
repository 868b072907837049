import { z } from 'zod';
import { line, pasted, required, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { countryField } from '../../platform/places/place-schemas.ts';

export const addressSchema = z.object({
  name: required(line(LIMITS.name)),
  line1: required(line(LIMITS.label)),
  line2: line(LIMITS.label).default(''),
  city: required(line(LIMITS.label)),
  region: line(LIMITS.label).default('').describe('A code or a name. Needed where it decides the tax'),
  postalCode: pasted(line(LIMITS.postalCode)).default(''),
  country: countryField,
});

export const contactSchema = z.object({ address: addressSchema.nullable(), phone: z.string() });

export const deliveryChoiceSchema = z.object({
  method: required(line(LIMITS.label)).describe("`collection`, or a delivery method's id"),
  address: addressSchema.optional().describe('Needed for a delivery method'),
});

export const deliveryDaysSchema = z
  .object({ min: wholeNumber(0, LIMITS.deliveryDays), max: wholeNumber(0, LIMITS.deliveryDays) })
  .refine(({ min, max }) => min <= max, { path: ['max'], error: 'must not be less than the fewest days' });

export const deliveryProblemSchema = z.object({
  code: z.enum(['no_such_delivery', 'cannot_deliver', 'region_needed']),
  message: z.string(),
  partIds: z.array(z.string()).describe('The parts that are the cause, if any are'),
});

export const deliveryOptionSchema = z.object({
  method: z.string(),
  name: z.string(),
  price: z.number(),
  tax: z.number().describe("The order's tax with this choice"),
  grandTotal: z.number(),
  days: deliveryDaysSchema.optional(),
  deliveryProblem: deliveryProblemSchema
    .optional()
    .describe('On collection, when nothing can deliver the order'),
});

export type Address = z.output<typeof addressSchema>;
export type DeliveryChoice = z.output<typeof deliveryChoiceSchema>;
export type DeliveryOption = z.output<typeof deliveryOptionSchema>;
export type DeliveryDays = z.output<typeof deliveryDaysSchema>;
export type DeliveryProblem = z.output<typeof deliveryProblemSchema>;
