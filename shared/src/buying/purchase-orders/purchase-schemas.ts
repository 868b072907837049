import { z } from 'zod';
import { allDiffer, amount, id, line, orNone, paragraphs, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { calendarDay } from '../../platform/calendar/period-schemas.ts';

const PURCHASE_STATUSES = ['draft', 'sent', 'received', 'cancelled'] as const;
export const PURCHASE_SORTS = ['createdAt'] as const;

export const unitCost = orNone(amount(LIMITS.price)).optional();

/** The lines of a request, each about another part. */
export function partLines<Line extends z.ZodType<{ partId: string }>>(each: Line): z.ZodArray<Line> {
  return z
    .array(each)
    .min(1)
    .max(LIMITS.purchaseLines)
    .refine((lines) => allDiffer(lines.map(({ partId }) => partId)), 'must not name a part twice');
}

const newLineSchema = z.object({
  partId: id,
  quantity: wholeNumber(1, LIMITS.quantity),
  cost: unitCost.describe("Of one unit. Without it, the supplier's cost, or else the part's"),
  onOrder: wholeNumber(0, Number.MAX_SAFE_INTEGER)
    .optional()
    .describe('What the caller saw on order. If there is more by now, a new order is refused with 409'),
});

export const newPurchaseSchema = z.object({
  supplierId: id,
  lines: partLines(newLineSchema),
  note: paragraphs(LIMITS.note).optional().describe('For the supplier'),
});

export const purchaseChangesSchema = newPurchaseSchema.partial();

export const sendingSchema = z.object({
  byMail: z.boolean().optional().describe('False marks it as ordered, and sends nothing'),
  again: z.boolean().optional().describe('Mails a copy of an order that has been sent'),
});

const partId = id.optional().describe('Only the line of this part');

export const expectationSchema = z.object({
  expectedOn: calendarDay,
  partId,
});

export const cancellingSchema = z.object({
  partId,
  tellSupplier: z.boolean().optional().describe('Mails the supplier what is cancelled'),
});

export const purchaseFilterSchema = z
  .strictObject({
    q: line(LIMITS.search).describe("Its number, or words of the supplier's name or of a line"),
    status: z.enum(PURCHASE_STATUSES),
    supplierId: id,
    partId: id,
  })
  .partial();

const forBuyers = 'Only for those who may buy';

export const purchaseSummarySchema = z.object({
  _id: z.string(),
  number: z.string(),
  status: z
    .enum(PURCHASE_STATUSES)
    .describe('`sent` until nothing is left to come. Then `received` if anything came, or else `cancelled`'),
  supplierId: z.string(),
  supplierName: z.string(),
  units: z.object({ ordered: z.number(), received: z.number(), toCome: z.number() }),
  expectedOn: z.string().nullable().describe('The first day on which something is still due'),
  late: z.boolean(),
  currency: z.string(),
  total: z.number().optional().describe(`Of the ordered units whose cost is known. ${forBuyers}`),
  createdAt: z.string(),
  sentAt: z.string().nullable(),
});

const purchaseLineSchema = z.object({
  partId: z.string(),
  name: z.string(),
  sku: z.string(),
  barcode: z.string(),
  bin: z.string(),
  supplierSku: z.string(),
  quantity: z.number(),
  received: z.number().describe('It may be more than `quantity`'),
  cancelled: z.number(),
  toCome: z.number(),
  expectedOn: z.string().nullable(),
  waiting: z.number().describe("The units of the part that customers' orders wait for"),
  cost: z.number().nullable().optional().describe(forBuyers),
});

export const purchaseSchema = purchaseSummarySchema.extend({
  supplierEmail: z.string(),
  sentTo: z.string().nullable().describe('The address that it was last mailed to'),
  mailIsOff: z.boolean().describe('The shop has no mail server, so its mail only goes to files'),
  note: z.string(),
  lines: z.array(purchaseLineSchema),
});

export type PurchaseStatus = (typeof PURCHASE_STATUSES)[number];
export type NewPurchase = z.output<typeof newPurchaseSchema>;
export type Sending = z.output<typeof sendingSchema>;
export type Expectation = z.output<typeof expectationSchema>;
export type Cancelling = z.output<typeof cancellingSchema>;
export type PurchaseFilter = z.output<typeof purchaseFilterSchema>;
export type PurchaseSummary = z.output<typeof purchaseSummarySchema>;
export type PurchaseLine = z.output<typeof purchaseLineSchema>;
export type Purchase = z.output<typeof purchaseSchema>;
