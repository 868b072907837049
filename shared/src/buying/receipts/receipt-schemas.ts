import { z } from 'zod';
import { insertedSchema } from '../../platform/api/answer-schemas.ts';
import { id, line, required, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { partLines, unitCost } from '../purchase-orders/purchase-schemas.ts';

const arrivalSchema = z.object({
  partId: id,
  quantity: wholeNumber(0, LIMITS.quantity).describe('What has come this time'),
  cost: unitCost.describe(
    "What one unit was invoiced at, if not the order's cost. Only for those who may buy",
  ),
});

export const newReceiptSchema = z.object({
  lines: partLines(arrivalSchema).refine(
    (lines) => lines.some(({ quantity }) => quantity > 0),
    'must have at least one unit',
  ),
  note: line(LIMITS.label).optional().describe("Such as the delivery note's number"),
});

export const purchaseReceiptSchema = newReceiptSchema.extend({
  receivedBefore: wholeNumber(0, Number.MAX_SAFE_INTEGER)
    .optional()
    .describe("The order's `units.received`, as the caller saw it. If it has changed, the answer is 409"),
});

export const receiptFilterSchema = z.strictObject({ purchaseOrderId: id }).partial();

export const receiptSummarySchema = z.object({
  _id: z.string(),
  purchaseOrder: z.object({ _id: z.string(), number: z.string(), supplierName: z.string() }).nullable(),
  note: z.string(),
  units: z.number(),
  by: z.string().nullable(),
  createdAt: z.string(),
});

const receivedLineSchema = z.object({
  partId: z.string(),
  name: z.string(),
  sku: z.string(),
  bin: z.string(),
  quantity: z.number(),
  orders: z
    .array(
      z.object({
        orderId: z.string(),
        number: z.number(),
        customer: z.string(),
        paid: z.boolean(),
        onAccount: z.boolean(),
        quantity: z.number(),
      }),
    )
    .describe('The waiting orders that got units, the oldest first'),
  toShelf: z.number().describe('The rest'),
});

export const receiptSchema = receiptSummarySchema.extend({ lines: z.array(receivedLineSchema) });

export const receivedSchema = insertedSchema.extend(receiptSchema.pick({ lines: true }).shape);

export const codeQuerySchema = z.object({
  code: required(line(LIMITS.search)).describe("A barcode, an SKU or a supplier's number"),
});

export const foundPartSchema = z.object({
  partId: z.string(),
  name: z.string(),
  sku: z.string(),
  bin: z.string(),
});

export const deliveryNoteSchema = z.object({
  rows: z.array(
    z.object({
      row: z.number().describe('As a spreadsheet numbers it'),
      code: z.string(),
      quantity: z.number().nullable().describe('Null if the row has no whole number of units'),
      parts: z.array(foundPartSchema).describe('All that have this code'),
    }),
  ),
});

export type NewReceipt = z.output<typeof purchaseReceiptSchema>;
export type ReceiptSummary = z.output<typeof receiptSummarySchema>;
export type ReceivedLine = z.output<typeof receivedLineSchema>;
export type Receipt = z.output<typeof receiptSchema>;
export type FoundPart = z.output<typeof foundPartSchema>;
export type DeliveryNote = z.output<typeof deliveryNoteSchema>;
