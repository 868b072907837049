import { z } from 'zod';
import { emailField } from '../../people/users/user-schemas.ts';
import {
  amount,
  line,
  orNone,
  paragraphs,
  pasted,
  percentage,
  required,
  wholeNumber,
} from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';

const markupField = z.object({
  percent: percentage(`from 0 to ${LIMITS.pricePercent}`, (number) =>
    number.min(0).max(LIMITS.pricePercent),
  ).describe("What is added to the supplier's cost, before tax"),
  ending: orNone(amount(LIMITS.priceEnding))
    .default(null)
    .describe('Prices are rounded up to end in this, such as 0.99, or 0 for whole amounts'),
});

export const supplierChangesSchema = z
  .object({
    name: required(line(LIMITS.name)),
    email: orNone(emailField).describe('Where purchase orders are sent'),
    phone: pasted(line(LIMITS.phone)),
    address: paragraphs(LIMITS.note),
    accountNumber: pasted(line(LIMITS.label)).describe("The shop's customer number with this supplier"),
    leadDays: orNone(wholeNumber(0, LIMITS.deliveryDays)).describe(
      "Days from order to arrival. Null: the shop's",
    ),
    note: paragraphs(LIMITS.comment).describe('For the team. The supplier never sees it'),
    markup: markupField.nullable().describe("Proposes selling prices when the supplier's list is imported"),
  })
  .partial();

export const newSupplierSchema = supplierChangesSchema.required({ name: true });

export const supplierSchema = z.object({
  _id: z.string(),
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  address: z.string(),
  accountNumber: z.string(),
  leadDays: z.number().nullable(),
  note: z.string(),
  markup: z.object({ percent: z.number(), ending: z.number().nullable() }).nullable(),
  parts: z.number().describe('How many of the parts it supplies'),
});

export const supplierFilterSchema = z.strictObject({ q: line(LIMITS.search) }).partial();

export const SUPPLIER_SORTS = ['name'] as const;

export type Markup = z.output<typeof markupField>;
export type Supplier = z.output<typeof supplierSchema>;
export type NewSupplier = z.output<typeof newSupplierSchema>;
export type SupplierChanges = z.output<typeof supplierChangesSchema>;
