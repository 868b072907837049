import { z } from 'zod';
import { bikeSchema } from '../../catalogue/fitment/fitment-schemas.ts';
import { partSchema } from '../../catalogue/parts/part-schemas.ts';
import { wantedLinesSchema } from '../orders/order-schemas.ts';

export const basketSchema = z.object({
  lines: wantedLinesSchema,
  bike: bikeSchema.nullish().describe('Gives each part its `fit`'),
});

const quotedLineSchema = z.object({
  partId: z.string(),
  quantity: z.number(),
  part: partSchema.nullable().describe('Null when it is no longer sold'),
  total: z.number().describe('Quantity times price'),
  problem: z
    .object({ code: z.string(), message: z.string() })
    .nullable()
    .describe('Why checkout would refuse it'),
});

export const quoteSchema = z.object({
  lines: z.array(quotedLineSchema),
  currency: z.string(),
  totalPrice: z.number(),
  tax: z.number().describe('As for collection'),
  taxIncluded: z.boolean(),
  grandTotal: z.number().describe('As for collection'),
});

export type Basket = z.output<typeof basketSchema>;
export type Quote = z.output<typeof quoteSchema>;
