import { z } from 'zod';

const amounts = { net: z.number(), tax: z.number(), total: z.number() };

export const invoiceSummarySchema = z.object({
  kind: z.enum(['invoice', 'credit_note']),
  number: z.string(),
  date: z.string().describe("YYYY-MM-DD, in the shop's time zone"),
  total: z.number(),
});

/** An invoice or credit note as it was issued. A credit note's amounts are positive. */
export const invoiceSchema = invoiceSummarySchema.extend({
  orderNumber: z.number(),
  credits: z.string().nullable().describe('The invoice that a credit note corrects'),
  seller: z.object({
    name: z.string(),
    address: z.array(z.string()),
    taxNumber: z.string(),
    email: z.string(),
    phone: z.string(),
  }),
  buyer: z.object({ name: z.string(), address: z.array(z.string()), email: z.string() }),
  currency: z.string(),
  taxRate: z.number().describe('Percent'),
  taxIncluded: z.boolean().describe('Whether the unit prices hold the tax'),
  rows: z.array(
    z.object({ name: z.string(), sku: z.string(), quantity: z.number(), price: z.number(), ...amounts }),
  ),
  ...amounts,
  note: z.string(),
});

export type Invoice = z.output<typeof invoiceSchema>;
