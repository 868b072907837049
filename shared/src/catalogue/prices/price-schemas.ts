import { z } from 'zod';
import { amount, id, line, orNone, percentage, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { isInOrder } from './sale-dates.ts';

/** A crossed-out price is the lowest of this many days before the reduction. */
export const COMPARED_DAYS = 30;

const MOMENT = 'must be a day such as 2030-01-31, or a time such as 2030-01-31T18:00:00Z';

export const dayOrInstant = orNone(
  z
    .union([z.iso.date(MOMENT), z.iso.datetime({ offset: true, error: MOMENT })], MOMENT)
    .refine((text) => /^(19|2\d)/.test(text) && text.length <= LIMITS.label, MOMENT),
);
const moment = dayOrInstant.default(null);

const saleDates = {
  from: moment.describe("The first day in the shop's time zone, or an instant. Without it, at once"),
  until: moment.describe('The last day or instant. Without it, the sale lasts until it is removed'),
};

const OUT_OF_ORDER = { path: ['until'], error: 'must not be before the start' };

const reducedPrice = amount(LIMITS.price).refine((price) => price > 0, 'must be above 0');

export const saleField = z
  .strictObject({ price: reducedPrice, ...saleDates })
  .refine(isInOrder, OUT_OF_ORDER);

const percentOff = percentage('above 0 and below 100', (number) => number.gt(0).lt(100));

/** One sale for many parts. */
export const bulkSaleField = z
  .strictObject({
    price: reducedPrice.optional(),
    percent: percentOff.optional().describe('Off the list price. The result is rounded half up'),
    ...saleDates,
  })
  .refine(isInOrder, OUT_OF_ORDER)
  .refine(
    ({ price, percent }) => (price === undefined) !== (percent === undefined),
    'must hold either price or percent',
  );

export const salePreviewQuery = z
  .object({
    partId: id.optional().describe('Left out for a new part'),
    listPrice: amount(LIMITS.price),
    price: reducedPrice,
    ...saleDates,
  })
  .refine(isInOrder, OUT_OF_ORDER);

export const breaksField = z
  .array(z.strictObject({ quantity: wholeNumber(2, LIMITS.quantity), price: reducedPrice }))
  .max(LIMITS.quantityBreaks, `must be at most ${LIMITS.quantityBreaks}`);

export const classField = line(LIMITS.label).describe('Any name, in any case. Empty for the standard class');

export const saleSchema = z.object({
  price: z.number(),
  from: z.string().nullable(),
  until: z.string().nullable(),
});

export const breaksSchema = z
  .array(z.object({ quantity: z.number(), price: z.number() }))
  .describe('The price of each unit from that quantity on, unless `yourPrice` is lower');

export const salePreviewSchema = z.object({
  state: z.enum(['planned', 'running', 'over']),
  wasPrice: z.number().nullable().describe('What is crossed out while it runs'),
});

export const pastPriceSchema = z.object({
  _id: z.string(),
  since: z.string(),
  price: z.number().describe('The list price'),
  paid: z.number().describe('What one unit cost'),
  by: z.string().nullable().describe('Who changed the price or set the sale, if that is known'),
});

const classCounts = z.array(z.object({ name: z.string(), count: z.number() }));

export const partClassesSchema = z.object({ tax: classCounts, shipping: classCounts });

export type Sale = z.output<typeof saleSchema>;
export type SalePreview = z.output<typeof salePreviewSchema>;
export type PastPrice = z.output<typeof pastPriceSchema>;
export type PartClasses = z.output<typeof partClassesSchema>;
