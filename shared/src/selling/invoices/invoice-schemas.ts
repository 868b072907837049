import { z } from 'zod';

const amounts = { net: z.number(), tax: z.number(), total: z.number() };

export const invoiceSummarySchema = z.object({
  kind: z.enum(['invoice', 'credit_note']),
  number: z.string(),
  date: z.string().describe("YYYY-MM-DD, in the shop's time zone"),
  total: z.number(),
  dueOn: z.string().optional().describe('On an invoice on account: the last day to pay'),
});

const rowSchema = z.object({
  lineId: z.string().optional().describe("The order's line, if the row is goods"),
  name: z.string(),
  sku: z.string(),
  quantity: z.number(),
  price: z.number().describe('Of one unit, before any discount'),
  ...amounts,
  taxRate: z.number().optional().describe('Percent'),
  netPrice: z
    .number()
    .optional()
    .describe('`price` without tax. It may have more decimals than the currency'),
  netDiscount: z.number().optional().describe('Without tax: `net` is `quantity` times `netPrice`, less this'),
  taxPlace: z
    .object({ country: z.string(), region: z.string() })
    .optional()
    .describe('Where it was taxed, on a credit note that corrects invoices of several places'),
});

/**
 * An invoice or credit note as it was issued. A credit note's amounts are positive. The optional fields are missing
 * from those that were issued before the format `017-paper`, which have one rate.
 */
export const invoiceSchema = invoiceSummarySchema.extend({
  orderNumber: z.number(),
  reference: z.string().optional().describe("The customer's own"),
  credits: z
    .string()
    .nullable()
    .describe('The invoice that a credit note corrects. Several are joined by commas'),
  seller: z.object({
    name: z.string(),
    address: z.array(z.string()),
    taxNumber: z.string(),
    email: z.string(),
    phone: z.string(),
  }),
  buyer: z.object({
    name: z.string(),
    address: z.array(z.string()).describe('The billing address, or else the delivery address'),
    email: z.string(),
    company: z.string().optional(),
    taxNumber: z.string().optional(),
  }),
  deliveredTo: z.array(z.string()).optional().describe("A name and address, if not the buyer's"),
  coupon: z.string().nullable().optional(),
  currency: z.string(),
  taxRate: z.number().describe("Percent: the highest of the order's rates"),
  taxIncluded: z.boolean().describe('Whether the unit prices hold the tax'),
  rows: z.array(rowSchema),
  ...amounts,
  taxes: z
    .array(z.object({ rate: z.number(), net: z.number(), tax: z.number() }))
    .optional()
    .describe('A total for each rate, the highest first'),
  noTaxReason: z.string().optional().describe('Why some or all of it is untaxed. Empty if nothing is'),
  reverseCharge: z
    .object({ countries: z.array(z.string()) })
    .optional()
    .describe(
      'If the buyer owes the tax: where those goods went. A credit note can correct other invoices as well',
    ),
  note: z.string(),
  howToPay: z.string().optional().describe('On an invoice on account'),
  amountDue: z
    .number()
    .optional()
    .describe('On an invoice for a change: what was left to pay when it was issued'),
});

export type Invoice = z.output<typeof invoiceSchema>;

export function taxesOf({ taxes, taxRate, net, tax }: Invoice): NonNullable<Invoice['taxes']> {
  return taxes ?? [{ rate: taxRate, net, tax }];
}
