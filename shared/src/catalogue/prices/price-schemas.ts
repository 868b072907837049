import { z } from 'zod';
import { amount, line, orNone, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';

/** A crossed-out price is the lowest of this many days before the reduction. */
export const COMPARED_DAYS = 30;

const DAY_LENGTH = 'YYYY-MM-DD'.length;
const MOMENT = 'must be a day such as 2030-01-31, or a time such as 2030-01-31T18:00:00Z';

/** Tells a sale's day from an instant. */
export function isDay(moment: string): boolean {
  return moment.length === DAY_LENGTH;
}

const moment = orNone(
  z
    .union([z.iso.date(MOMENT), z.iso.datetime({ offset: true, error: MOMENT })], MOMENT)
    .refine((text) => /^(19|2\d)/.test(text) && text.length <= LIMITS.label, MOMENT),
).default(null);

export const saleDateFields = {
  from: moment.describe("The first day in the shop's time zone, or an instant. Without it, at once"),
  until: moment.describe('The last day or instant. Without it, the sale lasts until it is removed'),
};

export function isInOrder({ from, until }: SaleDates): boolean {
  if (!from || !until) return true;
  if (isDay(from) || isDay(until)) return from.slice(0, DAY_LENGTH) <= until.slice(0, DAY_LENGTH);
  return Date.parse(from) <= Date.parse(until);
}

export const OUT_OF_ORDER = { path: ['until'], error: 'must not be before the start' };

const reducedPrice = amount(LIMITS.price).refine((price) => price > 0, 'must be above 0');

export const saleField = z
  .strictObject({ price: reducedPrice, ...saleDateFields })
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

const classCounts = z.array(z.object({ name: z.string(), count: z.number() }));

export const partClassesSchema = z.object({ tax: classCounts, shipping: classCounts });

export type Sale = z.output<typeof saleSchema>;
export type SaleDates = Omit<Sale, 'price'>;
export type PartClasses = z.output<typeof partClassesSchema>;
