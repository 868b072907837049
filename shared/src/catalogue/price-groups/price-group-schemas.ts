import { z } from 'zod';
import { amount, id, line, orNone, percentage, required } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';

const percent = percentage('from 0 to below 100', (number) => number.min(0).lt(100));

const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

const exceptionField = z
  .object({
    partId: orNone(id).optional(),
    brand: orNone(required(line(LIMITS.label)))
      .optional()
      .describe('In any case'),
    categoryId: orNone(id).optional().describe('With the levels below'),
    percent: percent.nullish().describe("In place of the group's. 0 gives nothing off"),
    price: amount(LIMITS.price)
      .refine((price) => price > 0, 'must be above 0')
      .nullish()
      .describe('A fixed price, for a part only. It holds tax if list prices do'),
  })
  .refine(
    ({ partId, brand, categoryId }) => [partId, brand, categoryId].filter(isGiven).length === 1,
    'must name one of partId, brand and categoryId',
  )
  .refine(({ percent, price }) => isGiven(percent) !== isGiven(price), 'must hold either percent or price')
  .refine(({ partId, price }) => isGiven(partId) || !isGiven(price), {
    path: ['price'],
    error: 'can be fixed only for a part',
  });

export const priceGroupChangesSchema = z
  .object({
    name: required(line(LIMITS.label)),
    percent: percent.describe('Off the list price. The result is rounded half up'),
    exceptions: z
      .array(exceptionField)
      .max(LIMITS.priceExceptions, `must be at most ${LIMITS.priceExceptions}`)
      .describe("Replaces them all. A part's own wins, then its brand's, then its nearest category's"),
  })
  .partial();

export const newPriceGroupSchema = priceGroupChangesSchema.required({ name: true, percent: true });

const exceptionSchema = z.object({
  partId: z.string().optional(),
  brand: z.string().optional(),
  categoryId: z.string().optional(),
  name: z.string().describe("The part's name, the brand, or the category's path. Empty if that was deleted"),
  percent: z.number().optional(),
  price: z.number().optional(),
});

export const priceGroupSchema = z.object({
  _id: z.string(),
  name: z.string(),
  percent: z.number(),
  exceptions: z.array(exceptionSchema),
  customers: z.number().describe('How many trade customers are in it'),
});

export const priceTrialSchema = newPriceGroupSchema.omit({ name: true }).extend({ partId: id });

export const triedPriceSchema = z.object({
  currency: z.string(),
  price: z.number().describe('The list price'),
  tradePrice: z.number(),
  by: z.enum(['part', 'brand', 'category', 'group']).describe('What decides `tradePrice`'),
  name: z.string().describe('Of that part, brand or category'),
  percent: z.number().nullable().describe('Null for a fixed price'),
  yourPrice: z.number().describe('What the group pays for one unit today, which a sale can make less'),
});

export const priceChoiceSchema = z.object({ showsNet: z.boolean() });

export const PRICE_GROUP_SORTS = ['name', 'percent'] as const;

export type PriceGroup = z.output<typeof priceGroupSchema>;
export type PriceGroupChanges = z.output<typeof priceGroupChangesSchema>;
export type NewPriceGroup = z.output<typeof newPriceGroupSchema>;
export type PriceTrial = z.output<typeof priceTrialSchema>;
export type TriedPrice = z.output<typeof triedPriceSchema>;
