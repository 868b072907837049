import { z } from 'zod';
import { bulkReportSchema, previewField, selectedIds } from '../../platform/api/bulk-schemas.ts';
import { amount, id } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { tenderField } from '../payments/tenders.ts';
import { orderFilterSchema } from './order-schemas.ts';
import { packableSchema, parcelVersion } from './parcel-schemas.ts';

/** It is strict, so that a misspelt `preview` does not pay or ship anything. */
export const orderBulkSchema = z.strictObject({
  filter: orderFilterSchema.extend({ id: selectedIds, _id: selectedIds }).describe('As for `GET /order`'),
  action: z
    .enum(['pay', 'print', 'ship'])
    .describe('`pay` records an offline payment. `print` changes nothing: it answers the orders to pack'),
  amounts: z
    .record(id, amount(LIMITS.total))
    .optional()
    .describe('For `pay`: the total that was shown, by order id. An order that now has another is skipped'),
  tender: tenderField.optional().describe("For `pay`: how the money came, for the day's takings"),
  versions: z
    .record(id, parcelVersion)
    .optional()
    .describe(
      "For `ship`: the parcel's version that was shown, by order id. An order that now has another is skipped",
    ),
  preview: previewField,
});

export const orderBulkReportSchema = bulkReportSchema.extend({
  orders: z.array(packableSchema).describe('The orders that were not skipped, oldest first'),
});

export type OrderBulk = z.output<typeof orderBulkSchema>;
export type OrderBulkReport = z.output<typeof orderBulkReportSchema>;
