import { z } from 'zod';
import { bulkReportSchema, previewField, selectedIds } from '../../platform/api/bulk-schemas.ts';
import { line, percentage } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { bulkSaleField, salePreviewSchema } from '../prices/price-schemas.ts';
import { partChangesSchema, partFilterSchema } from './part-schemas.ts';

const pricePercentField = percentage(`above -100 and at most ${LIMITS.pricePercent}`, (number) =>
  number.gt(-100).max(LIMITS.pricePercent),
);

const CHANGES = {
  ...partChangesSchema.pick({
    hidden: true,
    category: true,
    brand: true,
    weight: true,
    taxClass: true,
    shippingClass: true,
    backorder: true,
    leadDays: true,
    bin: true,
    reorderAt: true,
    reorderTo: true,
  }).shape,
  pricePercent: pricePercentField.describe('Raises or lowers each list price. The result is rounded half up'),
  sale: bulkSaleField.nullable().describe("Replaces each part's sale. Null ends it"),
};

const changeSchema = z
  .strictObject(CHANGES)
  .partial()
  .refine((change) => Object.keys(change).length > 0, `must hold one of ${Object.keys(CHANGES).join(', ')}`);

// Blank filter values are refused. A list ignores them, so here `brand: ''` would change every part, when perhaps only
// those without a brand were meant.
const filterSchema = partFilterSchema
  .extend({ id: selectedIds, _id: selectedIds })
  .refine(
    (filter) => Object.values(filter).every((value) => value !== '' && value !== null),
    'must hold no blank value',
  );

/** It is strict, so that a misspelt `preview` does not make the change. */
export const partBulkSchema = z.strictObject({
  filter: filterSchema.describe('As for `GET /parts`'),
  change: changeSchema,
  preview: previewField,
  ifVersion: line(LIMITS.label)
    .optional()
    .describe("The preview's `version`. The change gets 409 if it has another by now"),
});

export const partBulkReportSchema = bulkReportSchema.extend({
  version: z.string().describe('Stands for the parts that matched, and for their prices before the change'),
  currency: z.string(),
  examples: z
    .array(
      z.object({
        _id: z.string(),
        name: z.string(),
        sku: z.string(),
        price: z.number(),
        newPrice: z.number(),
        sale: salePreviewSchema.extend({ price: z.number() }).optional().describe('If it has one afterwards'),
      }),
    )
    .describe('The first parts that change'),
});

export type PartBulk = z.output<typeof partBulkSchema>;
export type PartBulkReport = z.output<typeof partBulkReportSchema>;
