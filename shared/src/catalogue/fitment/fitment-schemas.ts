import { z } from 'zod';
import { line, orNone, required, wholeNumber } from '../../platform/api/fields.ts';
import { LIMITS } from '../../platform/api/limits.ts';
import { keyOf } from '../../platform/text/fold.ts';

/** A make, model or part number. These are compared by their letters and digits, so there must be some. */
export function keyed(max: number): z.ZodString {
  return required(line(max)).refine((value) => keyOf(value) !== '', 'must have a letter or a digit');
}

export const optionalYear = orNone(wholeNumber(LIMITS.firstYear, LIMITS.lastYear));

const model = { make: keyed(LIMITS.label), model: keyed(LIMITS.label) };

export const bikeSchema = z.object({ ...model, year: optionalYear.optional() });

/** A bike in an answer. */
export const knownBikeSchema = z.object({ make: z.string(), model: z.string(), year: z.number().nullable() });

export const newFitmentSchema = z
  .object({
    ...model,
    yearFrom: optionalYear.default(null),
    yearTo: optionalYear.default(null),
    note: z.preprocess((value) => value ?? '', line(LIMITS.note)).default(''),
  })
  .refine(({ yearFrom, yearTo }) => yearFrom === null || yearTo === null || yearFrom <= yearTo, {
    path: ['yearTo'],
    message: 'must not be before yearFrom',
  });

export const fitmentSchema = z.object({
  make: z.string(),
  model: z.string(),
  yearFrom: z.number().nullable().describe('Null for an open end'),
  yearTo: z.number().nullable().describe('Null for an open end'),
  note: z.string(),
});

export const fitSchema = z.object({
  state: z
    .enum(['fits', 'universal', 'notListed', 'noData'])
    .describe('`notListed`: it is listed only for other bikes or years. `noData`: it is listed for no bike'),
  notes: z.array(z.string()).describe('The conditions of a fit, such as "front, ABS only"'),
  needsYear: z.boolean().describe('The model is listed for some years, and the bike has no year'),
});

export type Bike = z.output<typeof bikeSchema>;
export type KnownBike = z.output<typeof knownBikeSchema>;
export type Fitment = z.output<typeof fitmentSchema>;
export type Fit = z.output<typeof fitSchema>;
