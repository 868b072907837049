import { z } from 'zod';
import { emailField } from '../../people/users/user-schemas.ts';
import { acknowledgedSchema } from '../../platform/api/answer-schemas.ts';
import { id, line, pasted, required, textOrNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';

export const declarationSchema = z.object({
  name: required(line(LIMITS.name)),
  order: textOrNumber(required(pasted(line(LIMITS.label)))).describe(
    "The order's number, as the customer types it",
  ),
  email: emailField.describe('The address that the order was placed with'),
});

export const declaredSchema = acknowledgedSchema.extend({ receivedAt: z.string() });

const orderSchema = z.object({ _id: z.string(), number: z.number() });

export const withdrawalSchema = z.object({
  _id: z.string(),
  name: z.string(),
  reference: z.string().describe("What was typed for the order's number"),
  email: z.string(),
  order: orderSchema.nullable().describe('Null if no order has both that number and that address'),
  candidates: z
    .array(orderSchema.extend({ custName: z.string(), email: z.string() }))
    .describe('While it is open and has no order: orders with that number, or that address'),
  createdAt: z.string(),
  handledAt: z.string().nullable(),
});

export const withdrawalFilterSchema = z.strictObject({ handled: z.boolean(), orderId: id }).partial();

export const withdrawalMatchSchema = z.object({ orderId: id });

export type Declaration = z.output<typeof declarationSchema>;
export type Declared = z.output<typeof declaredSchema>;
export type Withdrawal = z.output<typeof withdrawalSchema>;
