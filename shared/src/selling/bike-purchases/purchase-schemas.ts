import { z } from 'zod';
import { partSchema } from '../../catalogue/parts/part-schemas.ts';

const bikePurchaseSchema = z
  .object({
    orderId: z.string(),
    lineId: z.string(),
    orderedAt: z.string(),
    name: z.string(),
    img: z.string(),
    quantity: z.number(),
    part: partSchema
      .nullable()
      .describe('The part to buy again: the newest replacement, if it is superseded. Null if none is sold'),
    isReplaced: z.boolean(),
  })
  .describe('The latest order of one part');

export const bikePurchasesSchema = z.object({ purchases: z.array(bikePurchaseSchema) });

export type BikePurchase = z.output<typeof bikePurchaseSchema>;
export type BikePurchases = z.output<typeof bikePurchasesSchema>;
